//! What becomes of a pairing: its game's result, a forfeit, or an organiser's word.

use super::{entries, rounds};
use crate::app::context::Context;
use crate::app::games::{finish, save};
use crate::app::protocol::Handled;
use crate::model::{Decision, GameId, Grounds, HostedGame, Pairing, Tournament, TournamentState};
use crate::rules::Side;
use crate::store::{self, StoreError};

pub fn game_of(cx: &Context, pairing: &Pairing) -> Result<Option<HostedGame>, StoreError> {
    pairing.game.map_or(Ok(None), |id| store::games::load(cx.db, id))
}

pub fn pairing_of(cx: &Context, game: GameId) -> Result<Option<(Tournament, Pairing)>, StoreError> {
    let Some(fixture) = store::tournaments::fixture_of(cx.db, game)? else { return Ok(None) };
    Ok(store::tournaments::load(cx.db, fixture.tournament)?.map(|tournament| (tournament, fixture.pairing)))
}

fn decide(cx: &Context, mut tournament: Tournament, pairing: Pairing, decision: Option<Decision>) -> Handled {
    store::tournaments::set_decision(cx.db, tournament.id, &pairing, decision)?;
    for stored in tournament.crosstable.pairings.iter_mut().filter(|stored| **stored == pairing) {
        stored.decision = decision;
    }
    if let Some(Decision { grounds: Grounds::Forfeit, winner: Some(winner) }) = decision
        && !tournament.is_over()
        && tournament.crosstable.has_stopped_coming(pairing.players[!winner])
    {
        entries::strike_out(cx, &mut tournament, pairing.players[!winner])?;
    }
    rounds::go_on(cx, tournament)
}

fn as_played(game: &HostedGame) -> Option<Decision> {
    let outcome = game.outcome()?;
    Some(if outcome.counts() {
        Decision { grounds: Grounds::Played, winner: outcome.winner }
    } else {
        Decision::ANNULLED
    })
}

/// The game is void, so it changes no rating, but `absent` loses its point.
pub fn on_no_show(cx: &Context, game: GameId, absent: Side) -> Handled {
    let Some((tournament, pairing)) = pairing_of(cx, game)? else { return Ok(Vec::new()) };
    decide(cx, tournament, pairing, Some(Decision { grounds: Grounds::Forfeit, winner: Some(!absent) }))
}

pub fn on_game_ended(cx: &Context, game: &HostedGame) -> Handled {
    match pairing_of(cx, game.id)? {
        Some((tournament, pairing)) if pairing.decision.is_none() => decide(cx, tournament, pairing, as_played(game)),
        _ => Ok(Vec::new()),
    }
}

/// For a result that has been voided, or a void that has been undone. What an organiser has awarded stands.
pub fn on_result_changed(cx: &Context, game: &HostedGame) -> Handled {
    match pairing_of(cx, game.id)? {
        Some((tournament, pairing)) if pairing.decision.is_some_and(|old| !old.is_an_organisers()) => {
            decide(cx, tournament, pairing, as_played(game))
        }
        _ => Ok(Vec::new()),
    }
}

/// Whether the game's tournament has gone on without it, so that it can no longer be played.
pub fn is_settled(cx: &Context, game: GameId) -> Result<bool, StoreError> {
    Ok(pairing_of(cx, game)?.is_some_and(|(tournament, pairing)| {
        tournament.state == TournamentState::Finished
            || tournament.crosstable.round != pairing.round
            || pairing.decision.is_some_and(Decision::is_an_organisers)
    }))
}

/// A game that is still going becomes void. One that has ended keeps what it did to the ratings.
pub fn award(cx: &Context, tournament: Tournament, pairing: Pairing, decision: Decision) -> Handled {
    let mut effects = match game_of(cx, &pairing)? {
        Some(game) if game.is_live() => finish::void(cx, game)?,
        // Its board and card give the decision.
        Some(mut game) => save::quietly(cx, &mut game)?,
        None => Vec::new(),
    };
    effects.extend(decide(cx, tournament, pairing, Some(decision))?);
    Ok(effects)
}
