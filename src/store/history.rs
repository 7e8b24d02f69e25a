//! A member's past games, in brief. These queries grow with the member's games, so no result runs one.

use rusqlite::{Row, params};

use super::error::Result;
use super::results::Versus;
use super::transaction::Db;
use crate::model::{GameResult, MemberId, OpponentId, Season, Timestamp};
use crate::rules::Rules;

/// A game with a result, from one member's point of view.
#[derive(Clone, Copy, Debug)]
pub struct PastGame {
    pub rules: Rules,
    pub versus: Versus,
    /// Whom the opponent counted as, if they were a known person.
    pub against: Option<OpponentId>,
    pub result: GameResult,
    /// Turns by both sides.
    pub length: u32,
    pub assisted: bool,
    pub ended_at: Timestamp,
    pub season: Season,
    /// What it added to the member's rating, if it was rated.
    pub gain: Option<f64>,
}

fn read_past_game(row: &Row) -> rusqlite::Result<PastGame> {
    let versus = match (row.get("opponent")?, row.get("level")?) {
        (Some(member), _) => Versus::Member(member),
        (None, Some(level)) => Versus::Razana(level),
        (None, None) => Versus::Unknown,
    };
    let result = match row.get("won")? {
        Some(true) => GameResult::Won,
        Some(false) => GameResult::Lost,
        None => GameResult::Drawn,
    };
    Ok(PastGame {
        rules: row.get("rules")?,
        versus,
        against: row.get("against")?,
        result,
        length: row.get("length")?,
        assisted: row.get("assisted")?,
        ended_at: row.get("ended_at")?,
        season: row.get("season")?,
        gain: row.get("gain")?,
    })
}

/// Oldest first. Games that count for nothing are left out.
pub fn past_games(db: &Db, member: MemberId) -> Result<Vec<PastGame>> {
    db.rows(
        "SELECT rules, other.member AS opponent, other.level, own.against, winner = own.side AS won, length,
                assisted, ended_at, season, own.rating_after - own.rating_before AS gain
         FROM seats AS own JOIN games ON id = own.game JOIN seats AS other ON other.game = id AND other.side <> own.side
         WHERE own.member = ? AND ending NOT IN ('void', 'abandoned') ORDER BY ended_at, id",
        [member],
        read_past_game,
    )
}

/// The member's rating before their latest `most` rated games of a season, and after each.
pub fn rating_curve(db: &Db, member: MemberId, season: Season, most: usize) -> Result<Vec<f64>> {
    let newest_first: Vec<(f64, f64)> = db.rows(
        "SELECT rating_before, rating_after FROM seats JOIN games ON id = game
         WHERE member = ? AND season = ? AND rating_after IS NOT NULL ORDER BY ended_at DESC, id DESC LIMIT ?",
        params![member, season, most as u32],
        |row| row.try_into(),
    )?;
    let first = newest_first.last().map(|&(before, _)| before);
    let later = newest_first.iter().rev().map(|&(_, after)| after);
    Ok(first.into_iter().chain(later).collect())
}

/// Whether the member has had a result against a person since then.
pub fn has_met_anyone_since(db: &Db, member: MemberId, since: Timestamp) -> Result<bool> {
    let sql = "SELECT EXISTS (SELECT 1 FROM seats WHERE member = ? AND against IS NOT NULL AND met_at >= ?)";
    db.value(sql, params![member, since])
}
