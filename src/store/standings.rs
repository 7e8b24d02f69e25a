//! Ratings and merits, and the tables that rank them.

use rusqlite::{Row, params};

use super::{Db, Result};
use crate::model::{MemberId, Merit, Rating, Season, ServerId, Standing, Table, Timestamp};

pub(super) fn read_rating(row: &Row) -> rusqlite::Result<Rating> {
    Ok(Rating { value: row.get("rating")?, deviation: row.get("deviation")?, volatility: row.get("volatility")? })
}

fn read_standing(row: &Row) -> rusqlite::Result<Standing> {
    Ok(Standing {
        rating: read_rating(row)?,
        games: row.get("games")?,
        opponents: row.get("opponents")?,
        last_played: row.get("last_played")?,
    })
}

/// One server's table for one span of time, given by its start; the default stands for all time.
#[derive(Clone, Copy)]
pub struct MeritTable {
    pub server: ServerId,
    pub kind: Table,
    pub period: Timestamp,
}

impl Db<'_> {
    pub fn standing(&self, member: MemberId, season: Season) -> Result<Standing> {
        let found =
            self.row("SELECT * FROM standings WHERE member = ? AND season = ?", params![member, season], read_standing);
        Ok(found?.unwrap_or_default())
    }

    pub fn save_standing(&self, server: ServerId, member: MemberId, season: Season, standing: &Standing) -> Result<()> {
        let Standing { rating: Rating { value, deviation, volatility }, games, opponents, last_played } = *standing;
        self.execute(
            "REPLACE INTO standings
                 (member, season, server, rating, deviation, volatility, games, opponents, established, last_played)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                member,
                season,
                server,
                value,
                deviation,
                volatility,
                games,
                opponents,
                standing.is_established(),
                last_played
            ],
        )
        .map(drop)
    }

    /// The best of those active since `since`, among either the established or the rest.
    pub fn best_rated(
        &self,
        server: ServerId,
        season: Season,
        established: bool,
        since: Timestamp,
        most: usize,
    ) -> Result<Vec<MemberId>> {
        self.values(
            "SELECT member FROM standings WHERE server = ? AND season = ? AND established = ? AND last_played >= ?
             ORDER BY rating DESC, last_played LIMIT ?",
            params![server, season, established, since, most as u32],
        )
    }

    pub fn merit(&self, table: MeritTable, member: MemberId) -> Result<Option<Merit>> {
        self.row(
            "SELECT points, tie_break FROM merits WHERE member = ? AND kind = ? AND period = ?",
            params![member, table.kind, table.period],
            |row| Ok(Merit { points: row.get(0)?, tie_break: row.get(1)? }),
        )
    }

    /// Without a merit, the member leaves the table.
    pub fn set_merit(&self, table: MeritTable, member: MemberId, merit: Option<Merit>) -> Result<()> {
        let MeritTable { server, kind, period } = table;
        match merit {
            Some(Merit { points, tie_break }) => self.execute(
                "REPLACE INTO merits (member, kind, period, server, points, tie_break) VALUES (?, ?, ?, ?, ?, ?)",
                params![member, kind, period, server, points, tie_break],
            ),
            None => self.execute(
                "DELETE FROM merits WHERE member = ? AND kind = ? AND period = ?",
                params![member, kind, period],
            ),
        }
        .map(drop)
    }

    pub fn most_merited(&self, table: MeritTable, most: usize) -> Result<Vec<MemberId>> {
        self.values(
            "SELECT member FROM merits WHERE server = ? AND kind = ? AND period = ? ORDER BY points DESC, tie_break LIMIT ?",
            params![table.server, table.kind, table.period, most as u32],
        )
    }
}
