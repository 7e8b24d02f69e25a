//! What a moderator's void takes from a game, kept so that it can be undone.

use rusqlite::params;

use super::error::Result;
use super::rows::read_outcome;
use super::transaction::Db;
use crate::model::{GameId, HostedGame};
use crate::rules::Outcome;

const SEAT_COLUMNS: &str = "against, met_at, rating_before, deviation_before, volatility_before,
                            rating_after, deviation_after, volatility_after, repeats, capped";

/// What a game was when it was voided.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Voided {
    Live,
    Ended(Outcome),
}

/// Call it before the game is voided.
pub fn keep(db: &Db, game: &HostedGame) -> Result<()> {
    let (ending, winner) = game.outcome().map(|outcome| (outcome.ending, outcome.winner)).unzip();
    db.execute("INSERT INTO voids VALUES (?, ?, ?)", params![game.id, ending, winner.flatten()])?;
    db.execute(
        &format!("INSERT INTO voided_seats SELECT game, side, {SEAT_COLUMNS} FROM seats WHERE game = ?"),
        [game.id],
    )
}

pub fn find(db: &Db, game: GameId) -> Result<Option<Voided>> {
    db.row("SELECT * FROM voids WHERE game = ?", [game], |row| {
        Ok(read_outcome(row)?.map_or(Voided::Live, Voided::Ended))
    })
}

/// Gives the game's seats back what they had, and forgets the void.
pub fn restore_seats(db: &Db, game: GameId) -> Result<()> {
    let kept = format!("SELECT {SEAT_COLUMNS} FROM voided_seats WHERE game = ?1 AND side = seats.side");
    db.execute(&format!("UPDATE seats SET ({SEAT_COLUMNS}) = ({kept}) WHERE game = ?1"), [game])?;
    db.execute("DELETE FROM voids WHERE game = ?", [game])
}
