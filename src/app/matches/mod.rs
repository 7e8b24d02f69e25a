//! Matches. One hears the end of each of its games, and starts the next only when its players ask.

pub mod finish;
pub mod start;

use crate::model::{HostedGame, Match};
use crate::store::{self, Db, StoreError};

/// The match that a game belongs to.
pub fn of(db: &Db, game: &HostedGame) -> Result<Option<Match>, StoreError> {
    match game.slot {
        Some(slot) => store::matches::load(db, slot.id),
        None => Ok(None),
    }
}
