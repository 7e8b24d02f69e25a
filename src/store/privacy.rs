//! Handing over, and wiping, all that is stored about one person.

use rusqlite::types::ValueRef;
use rusqlite::{Connection, Row};
use serde_json::{Map, Value};

use super::{Db, Result};
use crate::model::{MemberId, UserId};

/// Each part of an export, and its query. Ids are text, since JSON readers round large numbers.
const EXPORT: &[(&str, &str)] = &[
    ("settings", "SELECT language, colour, pings, challenges, text_board FROM preferences WHERE user = ?1"),
    ("names", "SELECT CAST(user AS TEXT) AS user, CAST(server AS TEXT) AS server, name FROM members WHERE user = ?1"),
    (
        "ratings",
        "SELECT CAST(members.server AS TEXT) AS server, season, rating, deviation, volatility, games, opponents, last_played
         FROM members JOIN standings ON member = id WHERE user = ?1",
    ),
    (
        "leaderboards",
        "SELECT CAST(members.server AS TEXT) AS server, kind, period, points, tie_break
         FROM members JOIN merits ON member = id WHERE user = ?1",
    ),
    (
        "challenges",
        "SELECT CAST(channel AS TEXT) AS channel, challenger = members.id AS sent, rules, made_at
         FROM members JOIN challenges ON challenger = members.id OR opponent = members.id WHERE user = ?1",
    ),
    ("puzzle_ratings", "SELECT rating, deviation, streak FROM members JOIN solvers ON member = id WHERE user = ?1"),
    ("puzzles", "SELECT puzzle + 1 AS puzzle, solved FROM members JOIN attempts ON member = id WHERE user = ?1"),
    ("exercises", "SELECT course, number, touched_at FROM members JOIN exercises ON member = members.id WHERE user = ?1"),
    ("reviews", "SELECT game, turns, made_at FROM members JOIN reviews ON member = members.id WHERE user = ?1"),
    (
        "games",
        "SELECT game, CAST(games.server AS TEXT) AS server, CAST(channel AS TEXT) AS channel, rules, rated, side, colour,
                start, turns, winner, ending, assisted, rating_before, rating_after, started_at, ended_at
         FROM members JOIN seats ON member = members.id JOIN games ON games.id = game WHERE user = ?1
         ORDER BY game DESC LIMIT 5000",
    ),
];

/// The only tables that hold a user's Discord id or name.
const IDENTIFYING: [&str; 2] = ["members", "preferences"];

fn to_json(row: &Row) -> rusqlite::Result<Value> {
    let field = |(index, name): (usize, &str)| {
        let value = match row.get_ref(index)? {
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            ValueRef::Null | ValueRef::Blob(_) => Value::Null,
        };
        Ok((name.to_owned(), value))
    };
    row.as_ref().column_names().enumerate().map(field).collect::<rusqlite::Result<Map<_, _>>>().map(Value::Object)
}

impl Db<'_> {
    /// As JSON.
    pub fn export(&self, user: UserId) -> Result<String> {
        let parts = EXPORT.iter().map(|&(part, sql)| Ok((part.to_owned(), self.rows(sql, [user], to_json)?.into())));
        Ok(format!("{:#}\n", Value::Object(parts.collect::<Result<_>>()?)))
    }

    pub fn memberships(&self, user: UserId) -> Result<Vec<MemberId>> {
        self.values("SELECT id FROM members WHERE user = ?", [user])
    }

    /// Their seats in games are left without a member; everything else of theirs goes.
    pub fn erase(&self, user: UserId) -> Result<()> {
        let mut erased = 0;
        for table in IDENTIFYING {
            erased += self.execute(&format!("DELETE FROM {table} WHERE user = ?"), [user])?;
        }
        self.execute("UPDATE upkeep SET needs_scrub = needs_scrub OR ?", [erased > 0]).map(drop)
    }
}

/// `secure_delete` zeroes a deleted row, but not the copies that SQLite left behind when it moved
/// the row between pages. Rewriting the two small tables frees, and so zeroes, all their pages, at a
/// fraction of the cost of `VACUUM`.
pub(super) fn scrub(connection: &mut Connection) -> Result<()> {
    if !connection.prepare_cached("SELECT needs_scrub FROM upkeep")?.query_row([], |row| row.get::<_, bool>(0))? {
        return Ok(());
    }
    let rewrite = |table| {
        format!(
            "CREATE TEMP TABLE kept AS SELECT * FROM {table}; DELETE FROM {table}; INSERT INTO {table} SELECT * FROM kept; DROP TABLE kept;"
        )
    };
    connection.pragma_update(None, "foreign_keys", false)?;
    let rewritten = connection.transaction().and_then(|transaction| {
        transaction.execute_batch(&IDENTIFYING.map(rewrite).concat())?;
        transaction.commit()
    });
    connection.pragma_update(None, "foreign_keys", true)?;
    rewritten?;
    // The log holds old pages too. A reader, such as a backup, can block this; it is then tried again.
    let blocked: bool = connection.query_row("PRAGMA wal_checkpoint(TRUNCATE)", [], |row| row.get(0))?;
    Ok(connection.execute("UPDATE upkeep SET needs_scrub = ?", [blocked]).map(drop)?)
}
