//! Finished reviews, kept so that their buttons work.

use rusqlite::params;

use super::games::read_game;
use super::{Db, Result};
use crate::model::{GameId, MemberId, ReviewId, Timestamp, TurningPoint};
use crate::rules::Game;

/// A member's older reviews are dropped.
const REVIEWS_KEPT: u32 = 20;

pub struct StoredReview {
    /// The game that was reviewed, unless it came as a file.
    pub source: Option<GameId>,
    pub game: Game,
    pub turning_points: Vec<TurningPoint>,
}

impl Db<'_> {
    pub fn add_review(&self, member: MemberId, review: &StoredReview, now: Timestamp) -> Result<ReviewId> {
        let (start, turns) = (review.game.start(), review.game.transcript());
        let id = self.value(
            "INSERT INTO reviews (member, game, rules, start, turns, made_at) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
            params![member, review.source, start.rules(), start.to_string(), turns, now],
        )?;
        for TurningPoint { turn, better, with_best, as_played, proved } in &review.turning_points {
            let sql = "INSERT INTO turning_points VALUES (?, ?, ?, ?, ?, ?)";
            self.execute(sql, params![id, *turn as u32, better, with_best, as_played, proved])?;
        }
        let prune = "DELETE FROM reviews WHERE id IN (SELECT id FROM reviews WHERE member = ? ORDER BY id DESC LIMIT -1 OFFSET ?)";
        self.execute(prune, params![member, REVIEWS_KEPT])?;
        Ok(id)
    }

    pub fn review(&self, id: ReviewId, member: MemberId) -> Result<Option<StoredReview>> {
        let turning_points = self.rows("SELECT * FROM turning_points WHERE review = ? ORDER BY turn", [id], |row| {
            Ok(TurningPoint {
                turn: row.get::<_, u32>("turn")? as usize,
                better: row.get("better")?,
                with_best: row.get("with_best")?,
                as_played: row.get("as_played")?,
                proved: row.get("proved")?,
            })
        })?;
        self.row("SELECT * FROM reviews WHERE id = ? AND member = ?", params![id, member], |row| {
            Ok(StoredReview { source: row.get("game")?, game: read_game(row, "")?, turning_points })
        })
    }
}
