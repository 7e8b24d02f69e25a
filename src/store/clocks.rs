//! The players' clocks, as far as the timers do not hold them.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{GameId, Revision, Seconds, Timestamp};
use crate::rules::Side;

/// Nothing unless the clock is stopped.
pub fn time_left(db: &Db, game: GameId) -> Result<Option<Seconds>> {
    db.optional_value("SELECT time_left FROM stopped_clocks WHERE game = ?", [game])
}

pub fn set_time_left(db: &Db, game: GameId, time_left: Option<Seconds>) -> Result<()> {
    match time_left {
        Some(time_left) => db.execute("REPLACE INTO stopped_clocks VALUES (?, ?)", params![game, time_left]),
        None => db.execute("DELETE FROM stopped_clocks WHERE game = ?", [game]),
    }
}

pub fn set_bank(db: &Db, game: GameId, side: Side, bank: Option<Seconds>) -> Result<()> {
    db.execute("UPDATE seats SET bank = ? WHERE game = ? AND side = ?", params![bank, game, side])
}

/// A board that gives another deadline than the true one.
pub struct MovedDeadline {
    pub game: GameId,
    pub revision: Revision,
    pub shown: Option<Timestamp>,
    pub actual: Timestamp,
}

/// It leaves out the boards that are owed anyway.
pub fn moved_deadlines(db: &Db) -> Result<Vec<MovedDeadline>> {
    db.rows(
        "SELECT timers.subject, revision, deadline, due_at
         FROM timers CROSS JOIN views ON views.kind = 'game' AND views.subject = timers.subject
         WHERE timers.kind = 'deadline' AND deadline IS NOT due_at
           AND NOT EXISTS (SELECT 1 FROM outbox WHERE kind = 'game' AND subject = timers.subject)",
        [],
        |row| {
            Ok(MovedDeadline {
                game: row.get("subject")?,
                revision: row.get("revision")?,
                shown: row.get("deadline")?,
                actual: row.get("due_at")?,
            })
        },
    )
}
