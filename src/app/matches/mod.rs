//! Matches. One hears the end of each of its games, and starts the next only when its players ask.

pub mod finish;
pub mod start;

use super::context::Context;
use super::games::save;
use super::protocol::Handled;
use crate::model::{GameId, HostedGame, Match, Seconds};
use crate::store::{self, Db, StoreError};

/// Counted from the end of a game, and afresh from when each player first asks for the next.
const LAPSES_AFTER: Seconds = Seconds::days(14);

/// The match that a game belongs to.
pub fn of(db: &Db, game: &HostedGame) -> Result<Option<Match>, StoreError> {
    match game.slot {
        Some(slot) => store::matches::load(db, slot.id),
        None => Ok(None),
    }
}

/// For when a board has something new to say of its match.
fn redraw(cx: &Context, game: GameId) -> Handled {
    match store::games::load(cx.db, game)? {
        Some(mut game) => save::quietly(cx, &mut game),
        None => Ok(Vec::new()),
    }
}
