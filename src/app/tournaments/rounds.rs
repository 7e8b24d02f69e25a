//! Starting a tournament, going from round to round, and ending it.

use super::{entries, save, save_as_news};
use crate::app::context::Context;
use crate::app::games::{finish, start};
use crate::app::protocol::{Failure, Handled};
use crate::model::{
    Colour, GameId, NewGame, Pairing, Seat, Seconds, Timer, Tournament, TournamentId, TournamentState, Venue,
};
use crate::pairing;
use crate::rules::{BySide, Side};
use crate::store::{self, StoreError};
use crate::text::say;

/// A channel takes about one write a second, and each game needs several to open. This leaves the rest to the limiter.
const BETWEEN_OPENINGS: Seconds = Seconds(2);

pub fn start(cx: &Context, mut tournament: Tournament) -> Handled {
    let players = tournament.crosstable.entrants.len();
    if tournament.state != TournamentState::Open {
        return Err(say!("tournament-not-open").into());
    }
    if players < 2 {
        return Err(say!("tournament-too-few").into());
    }
    store::timers::cancel(cx.db, Timer::TournamentStart(tournament.id))?;
    tournament.state = TournamentState::Running;
    tournament.rounds.get_or_insert(pairing::usual_rounds(tournament.crosstable.format, players));
    go_on(cx, tournament)
}

pub fn on_start_time(cx: &Context, id: TournamentId) -> Handled {
    match store::tournaments::load(cx.db, id)? {
        Some(empty) if empty.crosstable.entrants.len() < 2 => cancel(cx, empty),
        Some(tournament) => start(cx, tournament),
        None => Ok(Vec::new()),
    }
}

pub fn ensure_not_over(tournament: &Tournament) -> Result<(), Failure> {
    if tournament.is_over() { Err(say!("tournament-is-over").into()) } else { Ok(()) }
}

/// Games that have a board go on as games of their own. Before the start, no entry is kept.
pub fn cancel(cx: &Context, mut tournament: Tournament) -> Handled {
    ensure_not_over(&tournament)?;
    store::timers::cancel(cx.db, Timer::TournamentStart(tournament.id))?;
    if tournament.state == TournamentState::Open {
        for entrant in tournament.crosstable.entrants.clone() {
            entries::strike_out(cx, &mut tournament, entrant.member)?;
        }
    }
    tournament.state = TournamentState::Cancelled;
    let mut effects = vec![save(cx, &mut tournament)?];
    for id in tournament.crosstable.games_going().filter_map(|pairing| pairing.game) {
        if let Some(game) = store::games::load(cx.db, id)?.filter(|game| game.awaits_thread) {
            effects.extend(finish::void(cx, game)?);
        }
    }
    Ok(effects)
}

/// Stores a tournament whose results have changed. If that ends its round, the next begins, or the tournament ends.
pub(super) fn go_on(cx: &Context, mut tournament: Tournament) -> Handled {
    let is_round_over = |tournament: &Tournament| {
        tournament.state == TournamentState::Running && tournament.crosstable.games_going().next().is_none()
    };
    let is_news = is_round_over(&tournament);
    // A round of a round robin may be all forfeits.
    while is_round_over(&tournament) {
        if tournament.has_rounds_left() && pairing::pair_next_round(&mut tournament.crosstable) {
            open_round(cx, &mut tournament)?;
        } else {
            tournament.state = TournamentState::Finished;
        }
    }
    if tournament.state == TournamentState::Finished {
        store_podium(cx, &tournament)?;
    }
    Ok(vec![if is_news { save_as_news(cx, &mut tournament)? } else { save(cx, &mut tournament)? }])
}

fn open_round(cx: &Context, tournament: &mut Tournament) -> Result<(), Failure> {
    let round = tournament.crosstable.round;
    let mut pairings = std::mem::take(&mut tournament.crosstable.pairings);
    let mut wait = Seconds(0);
    for pairing in pairings.iter_mut().filter(|pairing| pairing.round == round) {
        if pairing.decision.is_none() {
            pairing.game = Some(start_game(cx, tournament, pairing, wait)?);
            wait = wait + BETWEEN_OPENINGS;
        }
        store::tournaments::add_pairing(cx.db, tournament.id, pairing)?;
    }
    tournament.crosstable.pairings = pairings;
    for &bye in tournament.crosstable.byes.iter().filter(|bye| bye.round == round) {
        store::tournaments::add_bye(cx.db, tournament.id, bye)?;
    }
    Ok(())
}

fn start_game(cx: &Context, tournament: &Tournament, pairing: &Pairing, wait: Seconds) -> Result<GameId, Failure> {
    let seat = |side: Side| -> Result<Seat, StoreError> {
        Ok(Seat::new(store::people::player(cx.db, pairing.players[side])?, Colour::CLASSIC[side]))
    };
    let seats = BySide { light: seat(Side::Light)?, dark: seat(Side::Dark)? };
    let game = NewGame::new(tournament.place, tournament.terms, tournament.language, seats);
    start::start_after(cx, NewGame { venue: Venue::NewThread { parent: tournament.parent }, ..game }, wait)
}

fn store_podium(cx: &Context, tournament: &Tournament) -> Result<(), StoreError> {
    let rows = pairing::table(&tournament.crosstable);
    let places: Vec<_> = pairing::podium(&rows).map(|row| (row.entrant.member, row.rank as u32)).collect();
    store::tournaments::set_podium(cx.db, tournament.id, &places)
}
