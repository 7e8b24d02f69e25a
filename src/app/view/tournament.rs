//! A tournament's card and table, and what its games' boards say of it.

use super::names::{self, MEDALS, Names};
use super::{crosstable, pager};
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{Decision, Grounds, HostedGame, MemberId, Tournament, TournamentFormat, TournamentState, View};
use crate::pairing::{self, Row};
use crate::rules::Side;
use crate::text::{Phrase, Value, say};

const NAMES_ON_CARD: usize = 32;
const ROWS_ON_CARD: usize = 16;
const ROWS_ON_A_PAGE: usize = 20;

pub fn title(tournament: &Tournament) -> Value {
    Value::Title(tournament.name.clone())
}

pub fn format(format: TournamentFormat) -> Phrase {
    say!("tournament-format", format = <&str>::from(format))
}

fn heading(tournament: &Tournament) -> Vec<Phrase> {
    let terms = say!(
        "tournament-terms",
        format = format(tournament.crosstable.format),
        rounds = tournament.rounds.unwrap_or(0),
        terms = names::of_terms(tournament.terms),
    );
    vec![
        say!("tournament-heading", name = title(tournament), number = tournament.id.to_string()),
        terms,
        progress(tournament),
    ]
}

fn progress(tournament: &Tournament) -> Phrase {
    let crosstable = &tournament.crosstable;
    let (count, most) = (crosstable.entrants.len(), crosstable.format.most_players());
    match (tournament.state, tournament.starts_at) {
        (TournamentState::Open, Some(moment)) => say!("tournament-starts", moment = moment, count = count, most = most),
        (TournamentState::Open, None) => say!("tournament-waits", count = count, most = most),
        (TournamentState::Running, _) => {
            let rounds = tournament.rounds.unwrap_or(crosstable.round);
            say!(
                "tournament-round",
                round = crosstable.round,
                rounds = rounds,
                going = crosstable.games_going().count()
            )
        }
        (TournamentState::Finished, _) => {
            say!("tournament-finished", rounds = crosstable.round, early = tournament.has_rounds_left())
        }
        (TournamentState::Cancelled, _) => say!("tournament-cancelled"),
    }
}

pub fn card(tournament: &Tournament, names: &Names) -> Message {
    let mut message = Message::of(heading(tournament));
    let stamped = tournament.stamped();
    let rows = pairing::table(&tournament.crosstable);
    let has_begun = tournament.crosstable.round > 0;
    let shown = if has_begun { ROWS_ON_CARD } else { NAMES_ON_CARD };
    if tournament.state == TournamentState::Finished {
        message.lines.extend(pairing::podium(&rows).take(ROWS_ON_CARD).map(|row| podium_line(row, names)));
        message.file = Some(crosstable::as_text(&rows, names));
    }
    if has_begun {
        message.lines.extend(bye_line(tournament, names));
        message.lines.extend(table_lines(tournament, &rows[..rows.len().min(shown)], names, None));
    } else if tournament.state == TournamentState::Open {
        let entrants = tournament.crosstable.entrants.iter().take(shown);
        message
            .lines
            .extend(entrants.map(|one| say!("tournament-entrant", name = names::of_player(&names[&one.member]))));
    }
    if rows.len() > shown {
        message.lines.push(say!("tournament-more", count = rows.len() - shown));
    }
    let join = Button::new(Tone::Go, say!("tournament-join"), Action::Join { tournament: stamped });
    let leave = Button::new(Tone::Quiet, say!("tournament-leave"), Action::AskToWithdraw { tournament: stamped });
    let table =
        Button::new(Tone::Main, say!("tournament-standings"), Action::Standings { tournament: stamped, page: 0 });
    let could_return = |row: &Row| row.entrant.has_withdrawn && names[&row.entrant.member].member().is_some();
    let awaits_a_return = tournament.takes_returns() && rows.iter().any(could_return);
    let offered =
        [(join, tournament.takes_entries() || awaits_a_return), (leave, !tournament.is_over()), (table, has_begun)];
    message.buttons(offered.into_iter().filter_map(|(button, is_offered)| is_offered.then_some(button)))
}

fn podium_line(row: &Row, names: &Names) -> Phrase {
    let name = names::of_player(&names[&row.entrant.member]);
    say!("podium-row", medal = MEDALS[row.rank - 1], name = name, score = row.points)
}

fn bye_line(tournament: &Tournament, names: &Names) -> Option<Phrase> {
    let crosstable = &tournament.crosstable;
    let bye = crosstable.byes.iter().find(|bye| bye.round == crosstable.round && !tournament.is_over())?;
    Some(say!("tournament-bye", name = names::of_player(&names[&bye.member])))
}

fn table_lines(tournament: &Tournament, rows: &[Row], names: &Names, viewer: Option<MemberId>) -> Vec<Phrase> {
    let line = |row: &Row| {
        say!(
            "tournament-row",
            figures = format!("{:>3}. {:>3} {:>5}", row.rank, row.points, row.tie_break),
            name = names::of_player(&names[&row.entrant.member]),
            withdrawn = row.entrant.has_withdrawn,
            own = viewer == Some(row.entrant.member),
        )
    };
    let key = say!("tournament-key", format = <&str>::from(tournament.crosstable.format));
    [key].into_iter().chain(rows.iter().map(line)).collect()
}

/// `page` counts from 0. The viewer's row is on every page.
pub fn standings(tournament: &Tournament, names: &Names, viewer: Option<MemberId>, page: u32) -> Message {
    let rows = pairing::table(&tournament.crosstable);
    let last_page = (rows.len().saturating_sub(1) / ROWS_ON_A_PAGE) as u32;
    let page = page.min(last_page);
    let is_shown =
        |&(index, row): &(usize, &Row)| index / ROWS_ON_A_PAGE == page as usize || Some(row.entrant.member) == viewer;
    let shown: Vec<_> = rows.iter().enumerate().filter(is_shown).map(|(_, row)| row.clone()).collect();
    let go_to = |page| Action::Standings { tournament: tournament.stamped(), page };
    Message::of(heading(tournament).into_iter().chain(table_lines(tournament, &shown, names, viewer)))
        .buttons(pager::buttons(page, page < last_page, go_to))
}

pub fn lobby_line(tournament: &Tournament, view: &View) -> Phrase {
    let text = say!("verbatim", text = title(tournament));
    let link = Value::Link { text, place: tournament.place, message: view.message_id() };
    say!("lobby-tournament", link = link, progress = progress(tournament))
}

/// Which round a game is of, and what its pairing came to if the game itself does not say.
pub fn board_notes(game: &HostedGame, name: String, round: u32, decision: Option<Decision>) -> Vec<Phrase> {
    let mut lines = vec![say!("tournament-game", name = Value::Title(name), round = round)];
    if let Some(decision) = decision.filter(|decision| decision.grounds != Grounds::Played) {
        lines.push(decision_line(decision, |side| names::of_side(game, side)));
    }
    lines
}

pub fn decision_line(decision: Decision, name: impl Fn(Side) -> Value) -> Phrase {
    match decision.winner {
        Some(winner) => say!("ruling-won", name = name(winner), forfeit = decision.grounds == Grounds::Forfeit),
        None => say!("ruling-undecided", drawn = decision.is_a_result()),
    }
}
