//! Deadlines, and the bot's own pulse.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{GameId, Seconds, Timestamp};

impl Db<'_> {
    /// Notes that the bot is up, and returns when it last did so.
    pub fn pulse(&self, now: Timestamp) -> Result<Option<Timestamp>> {
        let last = self.value("SELECT alive_at FROM upkeep", [])?;
        self.execute("UPDATE upkeep SET alive_at = ?", [now])?;
        Ok(last)
    }

    /// Moves every live game's clock on, and returns those games.
    pub fn postpone_clocks(&self, by: Seconds) -> Result<Vec<GameId>> {
        self.values(
            "UPDATE games SET deadline = deadline + ?1, reminder = reminder + ?1 WHERE ending IS NULL RETURNING id",
            [by],
        )
    }

    /// Games whose reminder or deadline has come.
    pub fn games_due(&self, now: Timestamp, most: u32) -> Result<Vec<GameId>> {
        self.values(
            "SELECT id FROM games WHERE ending IS NULL AND coalesce(reminder, deadline) <= ? LIMIT ?",
            params![now, most],
        )
    }

    /// This is no new revision, so the board's buttons stay good.
    pub fn mark_reminded(&self, game: GameId) -> Result<()> {
        self.execute("UPDATE games SET reminder = NULL WHERE id = ?", [game]).map(drop)
    }
}
