//! What becomes of a pairing: its game's result, a forfeit, or an organiser's word.

use super::{entries, rounds};
use crate::app::context::Context;
use crate::app::games::finish;
use crate::app::protocol::Handled;
use crate::model::{Decision, GameId, Grounds, HostedGame, Pairing, Tournament};
use crate::rules::Side;
use crate::store::{self, StoreError};

fn of_game(cx: &Context, game: GameId) -> Result<Option<(Tournament, Pairing)>, StoreError> {
    let Some(fixture) = store::tournaments::fixture_of(cx.db, game)? else { return Ok(None) };
    Ok(store::tournaments::load(cx.db, fixture.tournament)?.map(|tournament| (tournament, fixture.pairing)))
}

fn decide(cx: &Context, mut tournament: Tournament, pairing: Pairing, decision: Option<Decision>) -> Handled {
    store::tournaments::set_decision(cx.db, tournament.id, &pairing, decision)?;
    for stored in tournament.crosstable.pairings.iter_mut().filter(|stored| **stored == pairing) {
        stored.decision = decision;
    }
    if decision.is_some_and(|decision| decision.grounds == Grounds::Forfeit) {
        for member in Side::BOTH.map(|side| pairing.players[side]) {
            if tournament.crosstable.has_stopped_coming(member) {
                entries::strike_out(cx, &mut tournament, member)?;
            }
        }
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
    let Some((tournament, pairing)) = of_game(cx, game)? else { return Ok(Vec::new()) };
    decide(cx, tournament, pairing, Some(Decision { grounds: Grounds::Forfeit, winner: Some(!absent) }))
}

pub fn on_game_ended(cx: &Context, game: &HostedGame) -> Handled {
    match of_game(cx, game.id)? {
        Some((tournament, pairing)) if pairing.decision.is_none() => decide(cx, tournament, pairing, as_played(game)),
        _ => Ok(Vec::new()),
    }
}

/// For a result that has been voided, or a void that has been undone. What an organiser has awarded stands.
pub fn on_result_changed(cx: &Context, game: &HostedGame) -> Handled {
    match of_game(cx, game.id)? {
        Some((tournament, pairing)) if pairing.decision.is_some_and(|old| old.grounds != Grounds::Awarded) => {
            decide(cx, tournament, pairing, as_played(game))
        }
        _ => Ok(Vec::new()),
    }
}

/// A game that is still going becomes void. One that has ended keeps what it did to the ratings.
pub fn award(cx: &Context, tournament: Tournament, pairing: Pairing, decision: Decision) -> Handled {
    let mut effects = Vec::new();
    if let Some(id) = pairing.game
        && let Some(game) = store::games::load(cx.db, id)?.filter(HostedGame::is_live)
    {
        effects = finish::void(cx, game)?;
    }
    effects.extend(decide(cx, tournament, pairing, Some(decision))?);
    Ok(effects)
}
