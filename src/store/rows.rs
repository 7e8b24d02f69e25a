//! Groups of columns that several tables share.

use rusqlite::Row;
use rusqlite::types::{FromSqlError, ValueRef};

use crate::model::{Colour, Focus, MatchFormat, MatchSlot, Place, Play, Rating, Terms, ViewSubject};
use crate::rules::{BySide, Game, Outcome, Position};

pub(super) fn read_place(row: &Row) -> rusqlite::Result<Place> {
    Ok(Place { scope: row.get("server")?, channel: row.get("channel")?, has_bot: row.get("has_bot")? })
}

/// The columns `kind` and `subject`.
pub(super) fn subject_key(subject: ViewSubject) -> (&'static str, i64) {
    match subject {
        ViewSubject::Game(game) => ("game", game.0 as i64),
        ViewSubject::Challenge(challenge) => ("challenge", challenge.0 as i64),
        ViewSubject::Reminder(game) => ("reminder", game.0 as i64),
        ViewSubject::Card(thread) => ("card", thread.0 as i64),
        ViewSubject::Tournament(tournament) => ("tournament", tournament.0 as i64),
        ViewSubject::Notice(notice) => ("notice", notice.0 as i64),
        ViewSubject::DailyPuzzle(post) => ("daily-puzzle", post.0 as i64),
        ViewSubject::Analysis(analysis) => ("analysis", analysis.0 as i64),
    }
}

pub(super) fn read_subject(row: &Row) -> rusqlite::Result<ViewSubject> {
    match row.get_ref("kind")?.as_str()? {
        "game" => row.get("subject").map(ViewSubject::Game),
        "challenge" => row.get("subject").map(ViewSubject::Challenge),
        "reminder" => row.get("subject").map(ViewSubject::Reminder),
        "card" => row.get("subject").map(ViewSubject::Card),
        "tournament" => row.get("subject").map(ViewSubject::Tournament),
        "notice" => row.get("subject").map(ViewSubject::Notice),
        "daily-puzzle" => row.get("subject").map(ViewSubject::DailyPuzzle),
        "analysis" => row.get("subject").map(ViewSubject::Analysis),
        _ => Err(FromSqlError::InvalidType.into()),
    }
}

pub(super) fn read_terms(row: &Row) -> rusqlite::Result<Terms> {
    Ok(Terms { rules: row.get("rules")?, rated: row.get("rated")?, pace: row.get("pace")? })
}

pub(super) fn read_format(row: &Row) -> rusqlite::Result<MatchFormat> {
    Ok(MatchFormat { games: row.get("games")?, vela: row.get("vela")? })
}

pub(super) fn read_slot(row: &Row) -> rusqlite::Result<MatchSlot> {
    Ok(MatchSlot { id: row.get("match_id")?, number: row.get("match_number")?, light: row.get("match_light")? })
}

pub(super) fn read_outcome(row: &Row) -> rusqlite::Result<Option<Outcome>> {
    let Some(ending) = row.get("ending")? else { return Ok(None) };
    Ok(Some(Outcome { winner: row.get("winner")?, ending }))
}

/// Reads a group of columns, unless `column` is null.
pub(super) fn read_if_set<T>(
    row: &Row,
    column: &str,
    read: fn(&Row) -> rusqlite::Result<T>,
) -> rusqlite::Result<Option<T>> {
    if row.get_ref(column)? == ValueRef::Null { Ok(None) } else { read(row).map(Some) }
}

pub(super) fn read_rating(row: &Row) -> rusqlite::Result<Rating> {
    Ok(Rating { value: row.get("rating")?, deviation: row.get("deviation")?, volatility: row.get("volatility")? })
}

pub(super) fn read_index(row: &Row, column: &str) -> rusqlite::Result<usize> {
    Ok(row.get::<_, u32>(column)? as usize)
}

pub(super) fn read_colours(row: &Row) -> rusqlite::Result<BySide<Colour>> {
    Ok(BySide { light: row.get("light_colour")?, dark: row.get("dark_colour")? })
}

/// A position under the row's `rules`. Nothing if the column is null.
pub(super) fn read_position(row: &Row, column: &str) -> rusqlite::Result<Option<Position>> {
    let Some(text) = row.get_ref(column)?.as_str_or_null()? else { return Ok(None) };
    Ok(Some(Position::parse(row.get("rules")?, text).map_err(FromSqlError::other)?))
}

pub(super) fn replay(start: Position, turns: &str, chain: &str) -> rusqlite::Result<Game> {
    Ok(Game::restore(start, turns, chain).map_err(FromSqlError::other)?)
}

/// Replays the columns `rules`, `start` and `turns`, and then the steps of `chain`.
pub(super) fn read_game(row: &Row, chain: &str) -> rusqlite::Result<Game> {
    let start = read_position(row, "start")?.ok_or(FromSqlError::InvalidType)?;
    replay(start, row.get_ref("turns")?.as_str()?, chain)
}

/// As [`read_game`], with the columns `chain`, `focus_stone` and `focus_landing`.
pub(super) fn read_play(row: &Row) -> rusqlite::Result<Play> {
    let chain: String = row.get("chain")?;
    Ok(Play { game: read_game(row, &chain)?, focus: read_focus(row)? })
}

pub(super) fn read_focus(row: &Row) -> rusqlite::Result<Focus> {
    Ok(Focus { stone: row.get("focus_stone")?, landing: row.get("focus_landing")? })
}
