//! The results that a leaderboard shows beside a member's score.

use rusqlite::params;

use super::error::Result;
use super::results::read_results;
use super::transaction::Db;
use crate::model::{GameResult, Leaderboard, MemberId, Results, Season, Timestamp};

/// Which of a member's games against people are meant.
#[derive(Clone, Copy)]
pub enum Span {
    AllTime,
    MonthOf(Timestamp),
    RatedIn(Season),
}

impl Span {
    /// The columns `kind` and `period`.
    fn columns(self) -> (Leaderboard, i64) {
        match self {
            Self::AllTime => (Leaderboard::Wins, 0),
            Self::MonthOf(moment) => (Leaderboard::WinsThisMonth, moment.start_of_month().0),
            Self::RatedIn(season) => (Leaderboard::Rating, season.0.into()),
        }
    }
}

pub fn load(db: &Db, member: MemberId, span: Span) -> Result<Results> {
    let (kind, period) = span.columns();
    let sql = "SELECT * FROM table_results WHERE member = ? AND kind = ? AND period = ?";
    Ok(db.row(sql, params![member, kind, period], read_results)?.unwrap_or_default())
}

pub fn set(db: &Db, member: MemberId, span: Span, results: Results) -> Result<()> {
    let (kind, period) = span.columns();
    if results.games() == 0 {
        let sql = "DELETE FROM table_results WHERE member = ? AND kind = ? AND period = ?";
        return db.execute(sql, params![member, kind, period]);
    }
    let Results { wins, draws, losses } = results;
    db.execute(
        "REPLACE INTO table_results VALUES (?, ?, ?, ?, ?, ?)",
        params![member, kind, period, wins, draws, losses],
    )
}

pub fn add(db: &Db, member: MemberId, span: Span, result: GameResult) -> Result<()> {
    let mut results = load(db, member, span)?;
    results.add(result);
    set(db, member, span, results)
}
