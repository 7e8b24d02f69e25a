//! A member's games, in brief.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{GameId, Level, MemberId, Season, Timestamp, UserId};
use crate::rules::Rules;

/// A game with a result, from one member's point of view.
#[derive(Clone, Copy, Debug)]
pub struct PastGame {
    pub rules: Rules,
    pub opponent: Option<MemberId>,
    pub razana: Option<Level>,
    /// Nothing for a draw.
    pub won: Option<bool>,
    /// Turns by both sides.
    pub length: u32,
    pub assisted: bool,
    pub ended_at: Timestamp,
    pub season: Season,
    /// The member's rating before and after, if the game was rated.
    pub ratings: Option<(f64, f64)>,
}

impl Db<'_> {
    /// Oldest first. Void games are left out.
    pub fn past_games(&self, member: MemberId) -> Result<Vec<PastGame>> {
        self.rows(
            "SELECT rules, other.member, other.level, winner = own.side, length, assisted, ended_at, season,
                    own.rating_before, own.rating_after
             FROM seats AS own JOIN games ON id = own.game JOIN seats AS other ON other.game = id AND other.side <> own.side
             WHERE own.member = ? AND ending NOT IN ('void', 'abandoned') ORDER BY ended_at, id",
            [member],
            |row| {
                Ok(PastGame {
                    rules: row.get(0)?,
                    opponent: row.get(1)?,
                    razana: row.get(2)?,
                    won: row.get(3)?,
                    length: row.get(4)?,
                    assisted: row.get(5)?,
                    ended_at: row.get(6)?,
                    season: row.get(7)?,
                    ratings: row.get::<_, Option<f64>>(8)?.zip(row.get(9)?),
                })
            },
        )
    }

    /// In every server.
    pub fn count_live_games(&self, user: UserId) -> Result<u32> {
        let sql = "SELECT count(*) FROM members JOIN seats INDEXED BY seats_live ON member = id
                   WHERE user = ? AND live_channel IS NOT NULL";
        self.value(sql, [user])
    }

    pub fn live_games_of(&self, member: MemberId) -> Result<Vec<GameId>> {
        self.values(
            "SELECT game FROM seats INDEXED BY seats_live WHERE member = ? AND live_channel IS NOT NULL",
            [member],
        )
    }

    /// Newest first.
    pub fn finished_games_of(&self, member: MemberId, skip: u32, most: u32) -> Result<Vec<GameId>> {
        let sql =
            "SELECT game FROM seats WHERE member = ? AND live_channel IS NULL ORDER BY game DESC LIMIT ? OFFSET ?";
        self.values(sql, params![member, most, skip])
    }
}
