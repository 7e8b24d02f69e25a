//! The leaderboards other than the ratings.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{Leaderboard, LeaderboardScore, MemberId, Scope, Timestamp};

/// One server's leaderboard for one span of time.
#[derive(Clone, Copy)]
pub struct ScoreTable {
    scope: Scope,
    pub kind: Leaderboard,
    /// The start of the month, or 0 for all time.
    period: Timestamp,
}

impl ScoreTable {
    /// The table that covers `moment`.
    pub fn new(scope: Scope, kind: Leaderboard, moment: Timestamp) -> Self {
        let period = if kind == Leaderboard::WinsThisMonth { moment.start_of_month() } else { Timestamp::default() };
        Self { scope, kind, period }
    }
}

pub fn load(db: &Db, table: ScoreTable, member: MemberId) -> Result<Option<LeaderboardScore>> {
    db.row(
        "SELECT points, tie_break FROM scores WHERE member = ? AND kind = ? AND period = ?",
        params![member, table.kind, table.period],
        |row| Ok(LeaderboardScore { points: row.get("points")?, tie_break: row.get("tie_break")? }),
    )
}

/// Without a score, the member leaves the table.
pub fn set(db: &Db, table: ScoreTable, member: MemberId, score: Option<LeaderboardScore>) -> Result<()> {
    let ScoreTable { scope, kind, period } = table;
    match score {
        Some(LeaderboardScore { points, tie_break }) => db.execute(
            "REPLACE INTO scores (member, kind, period, server, points, tie_break) VALUES (?, ?, ?, ?, ?, ?)",
            params![member, kind, period, scope, points, tie_break],
        ),
        None => {
            db.execute("DELETE FROM scores WHERE member = ? AND kind = ? AND period = ?", params![member, kind, period])
        }
    }
}

pub fn best(db: &Db, table: ScoreTable, most: usize) -> Result<Vec<MemberId>> {
    db.values(
        "SELECT member FROM scores WHERE server = ? AND kind = ? AND period = ? ORDER BY points DESC, tie_break LIMIT ?",
        params![table.scope, table.kind, table.period, most as u32],
    )
}
