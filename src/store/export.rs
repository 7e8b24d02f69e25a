//! All that is stored about one person, as JSON.

use std::collections::BTreeMap;

use rusqlite::types::ValueRef;
use rusqlite::{Row, params};
use serde_json::Value;
use serde_json::value::{RawValue, to_raw_value};

use super::error::Result;
use super::transaction::Db;
use crate::model::{GameId, PersonId};

/// One file holds this many games at most, and this much of their turns, so that it stays below 10 MB.
const MOST_GAMES: u32 = 5000;
const MOST_BYTES_OF_TURNS: usize = 5_000_000;

/// Each part of an export but the games, and its query. Ids are text, since JSON readers round large numbers.
const PARTS: &[(&str, &str)] = &[
    ("person", "SELECT ltrim(user, '0') AS user FROM people WHERE id = ?1"),
    (
        "settings",
        "SELECT language, colour, pings, challenges, text_board, lesson_offered, instant_razana, own_side
         FROM preferences WHERE person = ?1",
    ),
    (
        "names",
        "SELECT ltrim(user, '0') AS user, CAST(server AS TEXT) AS server, rtrim(name) AS name
         FROM members JOIN people ON people.id = person JOIN names ON member = members.id WHERE person = ?1",
    ),
    (
        "ratings",
        "SELECT CAST(members.server AS TEXT) AS server, season, rating, deviation, volatility, games, opponents, last_played
         FROM members JOIN standings ON member = id WHERE person = ?1",
    ),
    (
        "leaderboards",
        "SELECT CAST(members.server AS TEXT) AS server, kind, period, points, tie_break
         FROM members JOIN scores ON member = id WHERE person = ?1",
    ),
    (
        "final_ranks",
        "SELECT CAST(server AS TEXT) AS server, season, rank FROM members JOIN final_ranks ON member = id WHERE person = ?1",
    ),
    ("levels_beaten", "SELECT rules, level, turns FROM levels_beaten WHERE person = ?1"),
    (
        "challenges",
        "SELECT CAST(channel AS TEXT) AS channel, challenger = members.id AS sent, rules, rated, pace, state, made_at
         FROM members JOIN challenges ON challenger = members.id OR opponent = members.id WHERE person = ?1",
    ),
    (
        "queued_replies",
        "SELECT game, turns FROM members JOIN seats ON member = id JOIN queued_replies USING (game, side) WHERE person = ?1
         UNION ALL SELECT game, trim(turns || ' ' || chain) || '…'
         FROM members JOIN seats ON member = id JOIN reply_drafts USING (game, side) WHERE person = ?1",
    ),
    (
        "matches",
        "SELECT matches.id AS match_id, iif(first = members.id, 'first', 'second') AS played_as, games, vela, ending, winner
         FROM members JOIN matches ON first = members.id OR second = members.id WHERE person = ?1",
    ),
    (
        "pings_for_games",
        "SELECT CAST(members.server AS TEXT) AS server, called_at FROM members JOIN lookouts ON member = id WHERE person = ?1",
    ),
    (
        "tournaments",
        "SELECT tournament, name, rating, withdrawn, place FROM members JOIN entrants ON member = members.id
         JOIN tournaments ON tournaments.id = tournament WHERE person = ?1",
    ),
    (
        "pairings",
        "SELECT tournament, round, iif(light = members.id, 'light', 'dark') AS side, game, grounds, winner
         FROM members JOIN entrants ON member = members.id JOIN pairings USING (tournament)
         WHERE person = ?1 AND members.id IN (light, dark)",
    ),
    (
        "byes",
        "SELECT tournament, round FROM members JOIN entrants ON entrants.member = members.id
         JOIN byes USING (tournament, member) WHERE person = ?1",
    ),
    ("puzzle_ratings", "SELECT rating, deviation, streak, rated_at FROM puzzle_records WHERE person = ?1"),
    ("puzzles", "SELECT puzzle + 1 AS puzzle, solved FROM attempts WHERE person = ?1"),
    (
        "exercises",
        "SELECT course, number, CAST(channel AS TEXT) AS channel, touched_at FROM exercises WHERE person = ?1",
    ),
    ("reviews", "SELECT game, start, turns, record, made_at FROM reviews WHERE person = ?1"),
    ("lines", "SELECT purpose, start, turns FROM lines WHERE person = ?1"),
    (
        "analysis_boards",
        "SELECT CAST(channel AS TEXT) AS channel, game, start, main_line, line, touched_at FROM analyses WHERE person = ?1",
    ),
];

const GAMES: &str = "
    SELECT game, CAST(games.server AS TEXT) AS server, CAST(channel AS TEXT) AS channel, rules, rated, pace, side,
           colour, start, turns, winner, ending, assisted, rating_before, rating_after, started_at, ended_at, match_id
    FROM (SELECT seats.* FROM members JOIN seats ON member = members.id
          WHERE person = ?1 AND game < coalesce(?2, game + 1) ORDER BY game DESC LIMIT ?3)
         JOIN games ON games.id = game
    ORDER BY game DESC";

pub struct Export {
    pub json: String,
    /// The oldest game in it, if there are older ones still.
    pub continues_before: Option<GameId>,
}

struct ExportedGame {
    id: GameId,
    bytes_of_turns: usize,
    json: Box<RawValue>,
}

/// Everything, with the newest games that are older than `before`. With no person, every part is empty.
pub fn of_person(db: &Db, person: Option<PersonId>, before: Option<GameId>) -> Result<Export> {
    let mut parts = BTreeMap::new();
    for &(name, sql) in PARTS {
        parts.insert(name, db.rows(sql, [person], to_json)?);
    }

    // One more than fits shows whether there are more.
    let mut games = db.rows(GAMES, params![person, before, MOST_GAMES + 1], |row| {
        let bytes_of_turns = row.get_ref("turns")?.as_str()?.len();
        Ok(ExportedGame { id: row.get("game")?, bytes_of_turns, json: to_json(row)? })
    })?;
    let fitting = count_fitting(&games);
    let mut continues_before = None;
    if fitting < games.len() {
        games.truncate(fitting);
        continues_before = games.last().map(|oldest| oldest.id);
    }
    parts.insert("games", games.into_iter().map(|game| game.json).collect());
    let json = serde_json::to_string_pretty(&parts).expect("its keys are text") + "\n";
    Ok(Export { json, continues_before })
}

fn count_fitting(games: &[ExportedGame]) -> usize {
    let mut bytes = 0;
    for (count, game) in games.iter().enumerate() {
        bytes += game.bytes_of_turns;
        if count == MOST_GAMES as usize || bytes > MOST_BYTES_OF_TURNS {
            return count;
        }
    }
    games.len()
}

/// The row as one line of text, since thousands of rows as trees of values would take several times the memory.
fn to_json(row: &Row) -> rusqlite::Result<Box<RawValue>> {
    let mut object = BTreeMap::new();
    for (index, name) in row.as_ref().column_names().enumerate() {
        let value = match row.get_ref(index)? {
            ValueRef::Integer(number) => number.into(),
            ValueRef::Real(number) => number.into(),
            ValueRef::Text(text) => String::from_utf8_lossy(text).into(),
            ValueRef::Null | ValueRef::Blob(_) => Value::Null,
        };
        object.insert(name, value);
    }
    Ok(to_raw_value(&object).expect("its keys are text"))
}
