//! Who has met whom: the running totals, and each pair's latest games.

use rusqlite::{Row, params};

use super::error::Result;
use super::transaction::Db;
use crate::model::{GameId, LeaderboardScore, Level, MemberId, OpponentId, Player, Results, Season, Timestamp};
use crate::rules::Side;

/// The other side of a head-to-head record.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Versus {
    /// Who may since have deleted their data.
    Member(MemberId),
    Razana(Level),
    /// All those who had deleted their data before database schema 4.
    Unknown,
}

impl Versus {
    pub fn of(player: &Player) -> Self {
        match player {
            Player::Member(member) => Self::Member(member.id),
            Player::Razana(level) => Self::Razana(*level),
            Player::Former => Self::Unknown,
        }
    }

    /// The columns `opponent` and `level`.
    fn columns(self) -> (MemberId, u8) {
        match self {
            Self::Member(member) => (member, 0),
            Self::Razana(level) => (MemberId(0), level.number()),
            Self::Unknown => (MemberId(0), 0),
        }
    }
}

pub(super) fn read_results(row: &Row) -> rusqlite::Result<Results> {
    Ok(Results { wins: row.get("wins")?, draws: row.get("draws")?, losses: row.get("losses")? })
}

pub fn head_to_head(db: &Db, member: MemberId, versus: Versus) -> Result<Results> {
    let (opponent, level) = versus.columns();
    let sql = "SELECT * FROM head_to_head WHERE member = ? AND opponent = ? AND level = ?";
    Ok(db.row(sql, params![member, opponent, level], read_results)?.unwrap_or_default())
}

pub fn set_head_to_head(db: &Db, member: MemberId, versus: Versus, results: Results) -> Result<()> {
    let (opponent, level) = versus.columns();
    let Results { wins, draws, losses } = results;
    db.execute(
        "REPLACE INTO head_to_head VALUES (?, ?, ?, ?, ?, ?)",
        params![member, opponent, level, wins, draws, losses],
    )
}

pub fn delete_head_to_heads(db: &Db, member: MemberId) -> Result<()> {
    db.execute("DELETE FROM head_to_head WHERE member = ?", [member])
}

const TOTALS: &str = "SELECT coalesce(sum(wins), 0) AS wins, coalesce(sum(draws), 0) AS draws,
                             coalesce(sum(losses), 0) AS losses
                      FROM head_to_head WHERE member = ?";

pub fn against_people(db: &Db, member: MemberId) -> Result<Results> {
    Ok(db.row(&format!("{TOTALS} AND level = 0"), [member], read_results)?.unwrap_or_default())
}

pub fn against_razana(db: &Db, member: MemberId) -> Result<Results> {
    Ok(db.row(&format!("{TOTALS} AND opponent = 0 AND level > 0"), [member], read_results)?.unwrap_or_default())
}

/// Among those who are still on record.
pub fn most_met(db: &Db, member: MemberId) -> Result<Option<MemberId>> {
    db.optional_value(
        "SELECT opponent FROM head_to_head JOIN members ON members.id = opponent
         WHERE member = ? AND person IS NOT NULL ORDER BY wins + draws + losses DESC, opponent DESC LIMIT 1",
        [member],
    )
}

/// Notes on a game's seat that its player had a result against that opponent.
pub fn add_meeting(db: &Db, game: GameId, side: Side, against: OpponentId, now: Timestamp) -> Result<()> {
    let sql = "UPDATE seats SET against = ?, met_at = ? WHERE game = ? AND side = ?";
    db.execute(sql, params![against, now, game, side])
}

pub fn delete_meetings(db: &Db, game: GameId) -> Result<()> {
    db.execute("UPDATE seats SET against = NULL, met_at = NULL WHERE game = ?", [game])
}

/// Counts the rated games of a pair after some moment in a season, up to `most`.
pub fn rated_meetings_after(
    db: &Db,
    member: MemberId,
    against: OpponentId,
    season: Season,
    after: Timestamp,
    most: u32,
) -> Result<u32> {
    db.value(
        "SELECT count(*) FROM (
             SELECT 1 FROM seats INDEXED BY seats_against JOIN games ON id = game
             WHERE member = ? AND against = ? AND met_at > ? AND rating_after IS NOT NULL AND season = ? LIMIT ?)",
        params![member, against, after, season, most],
    )
}

/// Counts the wins over one opponent that were long enough for the leaderboard, up to a day's allowance.
pub fn counted_wins_since(db: &Db, member: MemberId, against: OpponentId, since: Timestamp) -> Result<u32> {
    db.value(
        "SELECT count(*) FROM (
             SELECT 1 FROM seats INDEXED BY seats_against JOIN games ON id = game
             WHERE member = ? AND against = ? AND met_at >= ? AND winner = side AND length >= ? LIMIT ?)",
        params![
            member,
            against,
            since,
            LeaderboardScore::FEWEST_TURNS_FOR_A_WIN,
            LeaderboardScore::WINS_A_DAY_FROM_ONE
        ],
    )
}
