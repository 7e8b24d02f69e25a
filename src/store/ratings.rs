//! Members' ratings, season by season, and what each opponent has added to them.

use rusqlite::{Row, named_params, params};

use super::error::Result;
use super::rows::read_rating;
use super::transaction::Db;
use crate::model::{GameId, MemberId, OpponentId, PastSeason, RatingChange, Scope, Season, Standing, Timestamp};
use crate::rules::Side;

fn read_standing(row: &Row) -> rusqlite::Result<Standing> {
    Ok(Standing {
        rating: read_rating(row)?,
        games: row.get("games")?,
        opponents: row.get("opponents")?,
        last_played: row.get("last_played")?,
    })
}

pub fn standing(db: &Db, member: MemberId, season: Season) -> Result<Standing> {
    let sql = "SELECT * FROM standings WHERE member = ? AND season = ?";
    Ok(db.row(sql, params![member, season], read_standing)?.unwrap_or_default())
}

/// The latest seasons before `current` in which the member played a rated game, newest first.
pub fn past_seasons(db: &Db, member: MemberId, current: Season, most: u32) -> Result<Vec<PastSeason>> {
    let sql = "SELECT * FROM standings LEFT JOIN final_ranks USING (member, season)
               WHERE member = ? AND season < ? AND games > 0 ORDER BY season DESC LIMIT ?";
    db.rows(sql, params![member, current, most], |row| {
        Ok(PastSeason { season: row.get("season")?, standing: read_standing(row)?, rank: row.get("rank")? })
    })
}

pub fn set_final_rank(db: &Db, member: MemberId, season: Season, rank: u32) -> Result<()> {
    db.execute("INSERT INTO final_ranks VALUES (?, ?, ?)", params![member, season, rank])
}

pub fn save_standing(db: &Db, scope: Scope, member: MemberId, season: Season, standing: &Standing) -> Result<()> {
    db.execute(
        "REPLACE INTO standings
             (member, season, server, rating, deviation, volatility, games, opponents, established, last_played)
         VALUES (:member, :season, :server, :rating, :deviation, :volatility, :games, :opponents, :established, :last)",
        named_params! {
            ":member": member,
            ":season": season,
            ":server": scope,
            ":rating": standing.rating.value,
            ":deviation": standing.rating.deviation,
            ":volatility": standing.rating.volatility,
            ":games": standing.games,
            ":opponents": standing.opponents,
            ":established": standing.is_established(),
            ":last": standing.last_played,
        },
    )
}

/// Which part of the ratings leaderboard is meant.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tier {
    Established,
    Provisional,
}

/// The best of those who have played since `since`.
pub fn best(db: &Db, scope: Scope, season: Season, tier: Tier, since: Timestamp, most: usize) -> Result<Vec<MemberId>> {
    db.values(
        "SELECT member FROM standings WHERE server = ? AND season = ? AND established = ? AND last_played >= ?
         ORDER BY rating DESC, last_played LIMIT ?",
        params![scope, season, tier == Tier::Established, since, most as u32],
    )
}

/// Notes on a game's seat what the game did to its player's rating.
pub fn set_change(db: &Db, game: GameId, side: Side, change: Option<RatingChange>) -> Result<()> {
    let before = change.map(|change| change.before);
    let after = change.map(|change| change.after);
    let damping = change.map(|change| change.damping).unwrap_or_default();
    db.execute(
        "UPDATE seats SET rating_before = ?, deviation_before = ?, volatility_before = ?,
             rating_after = ?, deviation_after = ?, volatility_after = ?, repeats = ?, capped = ?
         WHERE game = ? AND side = ?",
        params![
            before.map(|rating| rating.value),
            before.map(|rating| rating.deviation),
            before.map(|rating| rating.volatility),
            after.map(|rating| rating.value),
            after.map(|rating| rating.deviation),
            after.map(|rating| rating.volatility),
            damping.repeats,
            damping.capped,
            game,
            side,
        ],
    )
}

/// The net points that a member has had from one opponent. Nothing if they have played no rated game.
pub fn gain(db: &Db, member: MemberId, season: Season, against: OpponentId) -> Result<Option<f64>> {
    let sql = "SELECT gain FROM rating_gains WHERE member = ? AND season = ? AND against = ?";
    db.optional_value(sql, params![member, season, against])
}

pub fn add_gain(db: &Db, member: MemberId, season: Season, against: OpponentId, gain: f64) -> Result<()> {
    let sql = "INSERT INTO rating_gains VALUES (?1, ?2, ?3, ?4) ON CONFLICT DO UPDATE SET gain = gain + ?4";
    db.execute(sql, params![member, season, against, gain])
}

pub fn delete_gains(db: &Db, member: MemberId, season: Season) -> Result<()> {
    db.execute("DELETE FROM rating_gains WHERE member = ? AND season = ?", params![member, season])
}
