//! Ratings, and the table that ranks them.

use rusqlite::{Row, named_params, params};

use super::members::read_member;
use super::{Db, Result};
use crate::model::{Member, MemberId, Rating, ServerId, Standing, Timestamp};

fn read_standing(row: &Row) -> rusqlite::Result<Standing> {
    Ok(Standing {
        rating: Rating {
            value: row.get("rating")?,
            deviation: row.get("deviation")?,
            volatility: row.get("volatility")?,
        },
        games: row.get("games")?,
        opponents: row.get("opponents")?,
        last_played: row.get("last_played")?,
    })
}

impl Db<'_> {
    pub fn standing(&self, member: MemberId) -> Result<Standing> {
        Ok(self
            .row("SELECT * FROM standings WHERE member = ?", [member], read_standing)?
            .unwrap_or_default())
    }

    pub fn save_standing(
        &self,
        server: ServerId,
        member: MemberId,
        standing: &Standing,
    ) -> Result<()> {
        let Standing { rating, games, opponents, last_played } = *standing;
        let Rating { value, deviation, volatility } = rating;
        self.execute(
            "REPLACE INTO standings
                 (member, server, rating, deviation, volatility, games, opponents, established, last_played)
             VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![member, server, value, deviation, volatility, games, opponents, standing.is_established(), last_played],
        )
        .map(drop)
    }

    /// When each rated game between two members ended.
    pub fn rated_meetings(&self, member: MemberId, opponent: MemberId) -> Result<Vec<Timestamp>> {
        self.values(
            "SELECT changed_at FROM seats AS own JOIN seats AS other USING (game) JOIN games ON id = game
             WHERE own.member = ? AND other.member = ? AND own.rating_after IS NOT NULL",
            [member, opponent],
        )
    }

    /// The best of those active since `since`, among either the established or the rest.
    pub fn best_rated(
        &self,
        server: ServerId,
        established: bool,
        since: Timestamp,
        most: u32,
    ) -> Result<Vec<(Member, Standing)>> {
        self.rows(
            "SELECT * FROM standings JOIN members ON id = member
             WHERE standings.server = :server AND established = :established AND last_played >= :since
             ORDER BY rating DESC, last_played LIMIT :most",
            named_params! { ":server": server, ":established": established, ":since": since, ":most": most },
            |row| Ok((read_member(row)?, read_standing(row)?)),
        )
    }
}
