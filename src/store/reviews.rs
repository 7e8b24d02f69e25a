//! Finished reviews, kept so that their buttons work.

use rusqlite::params;

use super::error::Result;
use super::rows::{read_game, read_index};
use super::transaction::Db;
use crate::model::{GameId, PersonId, ReviewId, Stamp, Stamped, Timestamp, TurningPoint};
use crate::rules::Game;

/// A person's older reviews are dropped.
const REVIEWS_KEPT: u32 = 20;

/// It holds no names. Those of a hosted game are looked up, so that they go when a player deletes their data.
pub struct StoredReview {
    /// The game that was reviewed, unless it came as a file.
    pub source: Option<GameId>,
    pub game: Game,
    pub turning_points: Vec<TurningPoint>,
}

pub fn add(
    db: &Db,
    person: PersonId,
    review: &StoredReview,
    stamp: Stamp,
    now: Timestamp,
) -> Result<Stamped<ReviewId>> {
    let start = review.game.start();
    let id: ReviewId = db.value(
        "INSERT INTO reviews (stamp, person, game, rules, start, turns, made_at)
         VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        params![stamp, person, review.source, start.rules(), start.to_string(), review.game.transcript(), now],
    )?;
    for TurningPoint { turn, better, with_best, as_played, proved } in &review.turning_points {
        let sql = "INSERT INTO turning_points VALUES (?, ?, ?, ?, ?, ?)";
        db.execute(sql, params![id, *turn as u32, better, with_best, as_played, proved])?;
    }
    db.execute(
        "DELETE FROM reviews WHERE id IN (SELECT id FROM reviews WHERE person = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        params![person, REVIEWS_KEPT],
    )?;
    Ok(Stamped { id, stamp })
}

/// Only the person who asked for a review can load it.
pub fn load(db: &Db, review: Stamped<ReviewId>, person: PersonId) -> Result<Option<StoredReview>> {
    let turning_points =
        db.rows("SELECT * FROM turning_points WHERE review = ? ORDER BY turn", [review.id], |row| {
            Ok(TurningPoint {
                turn: read_index(row, "turn")?,
                better: row.get("better")?,
                with_best: row.get("with_best")?,
                as_played: row.get("as_played")?,
                proved: row.get("proved")?,
            })
        })?;
    let sql = "SELECT * FROM reviews WHERE id = ? AND stamp = ? AND person = ?";
    db.row(sql, params![review.id, review.stamp, person], |row| {
        Ok(StoredReview { source: row.get("game")?, game: read_game(row, "")?, turning_points })
    })
}
