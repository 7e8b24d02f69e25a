//! `/tournament`, but for `create` and `result`, and the buttons under its card.

use super::caller::Caller;
use super::{announce, confirm, pressed, tournament_result};
use crate::app::context::Context;
use crate::app::games::access;
use crate::app::protocol::{
    Action, Effect, Failure, Handled, Message, Pressed, Suggested, Suggestion, TournamentCommand,
};
use crate::app::tournaments::{self, entries, rounds};
use crate::app::view;
use crate::app::view::tournament::title;
use crate::model::{Act, Stamped, Tournament, TournamentId, TournamentState, ViewSubject};
use crate::text::{Value, say};
use crate::{pairing, store};

const TOURNAMENTS_SEARCHED: u32 = 100;

/// Only its own server's members see a tournament.
fn load(cx: &Context, caller: &Caller, id: Option<TournamentId>) -> Result<Tournament, Failure> {
    let latest = store::tournaments::latest_in(cx.db, caller.place.scope, 1)?.pop().map(|(latest, _)| latest);
    let found = store::tournaments::load(cx.db, id.or(latest).ok_or(say!("no-such-tournament"))?)?;
    Ok(found.filter(|found| caller.viewer().can_view(found.place.scope, [])).ok_or(say!("no-such-tournament"))?)
}

fn by_button(cx: &Context, caller: &Caller, wanted: Stamped<TournamentId>) -> Result<Tournament, Failure> {
    let found = load(cx, caller, Some(wanted.id))?;
    if found.stamp == wanted.stamp { Ok(found) } else { Err(say!("no-such-tournament").into()) }
}

pub fn run(cx: &Context, caller: &Caller, id: Option<TournamentId>, command: &TournamentCommand) -> Handled {
    let tournament = load(cx, caller, id)?;
    let hall = Some(tournament.place);
    match command {
        TournamentCommand::Standings => standings(cx, caller, &tournament, 0),
        TournamentCommand::Export => export(cx, caller, &tournament),
        TournamentCommand::Withdraw(Some(player)) if player.id != caller.user.id => {
            caller.ensure_organiser()?;
            let member = store::people::find_member(cx.db, caller.place.scope, player.id)?;
            let name = tournament.name.clone();
            let effects = entries::withdraw(cx, tournament, member.ok_or(say!("tournament-not-entered"))?.id)?;
            // Before the start, withdrawing them may have taken them off the record.
            let player = store::people::enrol(cx.db, caller.place.scope, player)?.id;
            let act = Act::Withdrew { tournament: name, player };
            announce::act(cx, caller, act, hall, effects)
        }
        TournamentCommand::Withdraw(_) => ask_to_withdraw(cx, caller, tournament),
        TournamentCommand::Start => {
            caller.ensure_organiser()?;
            announce::act(
                cx,
                caller,
                Act::Started { tournament: tournament.name.clone() },
                hall,
                rounds::start(cx, tournament)?,
            )
        }
        &TournamentCommand::Result { ref player, ruling, round } => {
            tournament_result::run(cx, caller, tournament, player, ruling, round)
        }
        TournamentCommand::Cancel => {
            caller.ensure_organiser()?;
            rounds::ensure_not_over(&tournament)?;
            confirm::ask(
                say!("tournament-cancel-ask", name = title(&tournament)),
                Action::CancelTournament { tournament: tournament.stamped() },
            )
        }
    }
}

pub fn join(cx: &Context, caller: &Caller, wanted: Stamped<TournamentId>, pressed: Pressed) -> Handled {
    let tournament = by_button(cx, caller, wanted)?;
    let welcome =
        say!("tournament-joined", name = title(&tournament), late = tournament.state != TournamentState::Open);
    pressed::on_view(cx, caller, ViewSubject::Tournament(wanted.id), pressed, || {
        let mut effects = entries::join(cx, tournament, &caller.enrol()?)?;
        effects.push(Effect::Whisper(welcome.into()));
        Ok(effects)
    })
}

pub fn leave(cx: &Context, caller: &Caller, wanted: Stamped<TournamentId>, pressed: Pressed) -> Handled {
    let tournament = by_button(cx, caller, wanted)?;
    pressed::on_view(cx, caller, ViewSubject::Tournament(wanted.id), pressed, || {
        ask_to_withdraw(cx, caller, tournament)
    })
}

fn ask_to_withdraw(cx: &Context, caller: &Caller, tournament: Tournament) -> Handled {
    let is_playing = caller.member.as_ref().is_some_and(|member| tournament.crosstable.is_playing(member.id));
    if tournament.state != TournamentState::Running || !is_playing {
        return withdraw(cx, caller, tournament.stamped());
    }
    let question = say!("tournament-withdraw-ask", name = title(&tournament), can_return = tournament.takes_returns());
    confirm::ask(question, Action::Withdraw { tournament: tournament.stamped() })
}

pub fn withdraw(cx: &Context, caller: &Caller, wanted: Stamped<TournamentId>) -> Handled {
    let tournament = by_button(cx, caller, wanted)?;
    let member = caller.member.as_ref().ok_or(say!("tournament-not-entered"))?.id;
    let mut effects = vec![Effect::Rewrite(say!("tournament-withdrawn", name = title(&tournament)).into())];
    effects.extend(entries::withdraw(cx, tournament, member)?);
    Ok(effects)
}

pub fn cancel(cx: &Context, caller: &Caller, wanted: Stamped<TournamentId>) -> Handled {
    caller.ensure_organiser()?;
    let tournament = by_button(cx, caller, wanted)?;
    let mut effects = vec![Effect::Rewrite(say!("tournament-cancelled").into())];
    let act = Act::Cancelled { tournament: tournament.name.clone() };
    effects.extend(announce::act(cx, caller, act, Some(tournament.place), rounds::cancel(cx, tournament)?)?);
    Ok(effects)
}

pub fn turn_to(cx: &Context, caller: &Caller, wanted: Stamped<TournamentId>, page: u32) -> Handled {
    standings(cx, caller, &by_button(cx, caller, wanted)?, page)
}

fn standings(cx: &Context, caller: &Caller, tournament: &Tournament, page: u32) -> Handled {
    let viewer = caller.member.as_ref().map(|member| member.id);
    let names = tournaments::names(cx.db, tournament)?;
    Ok(vec![Effect::Rewrite(view::tournament::standings(tournament, &names, viewer, page))])
}

/// A message holds one file.
fn export(cx: &Context, caller: &Caller, tournament: &Tournament) -> Handled {
    let table =
        view::crosstable::as_csv(&pairing::table(&tournament.crosstable), &tournaments::names(cx.db, tournament)?);
    let mut effects = vec![Effect::Whisper(Message::from(say!("tournament-table-attached")).file(table))];
    let mut records = Vec::new();
    for pairing in &tournament.crosstable.pairings {
        if let Some(id) = pairing.game
            && let Some(game) = access::find_played(cx.db, caller.viewer(), id)?
        {
            records.push(view::record::of_tournament_game(&game, tournament, pairing.round));
        }
    }
    if !records.is_empty() {
        let games = view::record::file_of("games.txt", records);
        effects.push(Effect::Whisper(Message::from(say!("games-attached")).file(games)));
    }
    Ok(effects)
}

/// What has been typed may be the start of a number, or part of a name.
pub fn suggest(cx: &Context, caller: &Caller, typed: &str) -> Handled {
    let typed = typed.trim().to_lowercase();
    let mut suggestions = Vec::new();
    for (id, name) in store::tournaments::latest_in(cx.db, caller.place.scope, TOURNAMENTS_SEARCHED)? {
        if id.to_string().starts_with(&typed) || name.to_lowercase().contains(&typed) {
            let label = say!("suggestion-tournament", number = id.to_string(), name = Value::Title(name));
            suggestions.push(Suggestion { label, value: Suggested::Tournament(id) });
        }
    }
    Ok(vec![Effect::Suggest(suggestions)])
}
