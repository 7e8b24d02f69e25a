//! Attempts at puzzles, and what they add up to for each person and for each puzzle.

use std::collections::{HashMap, HashSet};

use rusqlite::params;

use super::error::Result;
use super::results::read_results;
use super::rows::{read_index, read_rating};
use super::transaction::Db;
use crate::model::{PersonId, PuzzleRecord, Rating, Results};

/// Nothing before the person's first attempt.
pub fn record(db: &Db, person: PersonId) -> Result<Option<PuzzleRecord>> {
    db.row("SELECT * FROM puzzle_records WHERE person = ?", [person], |row| {
        Ok(PuzzleRecord {
            rating: read_rating(row)?,
            rated_at: row.get("rated_at")?,
            streak: row.get("streak")?,
            solved_day: row.get("solved_day")?,
            finished_day: row.get("finished_day")?,
        })
    })
}

pub fn save_record(db: &Db, person: PersonId, record: PuzzleRecord) -> Result<()> {
    let PuzzleRecord { rating, rated_at, streak, solved_day, finished_day } = record;
    let Rating { value, deviation, volatility } = rating;
    db.execute(
        "REPLACE INTO puzzle_records (person, rating, deviation, volatility, rated_at, streak, solved_day, finished_day)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?)",
        params![person, value, deviation, volatility, rated_at, streak, solved_day, finished_day],
    )
}

pub fn attempted(db: &Db, person: PersonId) -> Result<HashSet<usize>> {
    let numbers = db.rows("SELECT puzzle FROM attempts WHERE person = ?", [person], |row| read_index(row, "puzzle"))?;
    Ok(numbers.into_iter().collect())
}

/// A puzzle counts as won if the first answer solved it.
pub fn results(db: &Db, person: PersonId) -> Result<Results> {
    let sql = "SELECT count(*) FILTER (WHERE solved) AS wins, 0 AS draws, count(*) FILTER (WHERE NOT solved) AS losses
               FROM attempts WHERE person = ?";
    Ok(db.row(sql, [person], read_results)?.unwrap_or_default())
}

pub fn has_attempted(db: &Db, person: PersonId, puzzle: usize) -> Result<bool> {
    db.value("SELECT EXISTS (SELECT 1 FROM attempts WHERE person = ? AND puzzle = ?)", params![person, puzzle as u32])
}

pub fn add_attempt(db: &Db, person: PersonId, puzzle: usize, solved: bool) -> Result<()> {
    db.execute("INSERT INTO attempts VALUES (?, ?, ?)", params![person, puzzle as u32, solved])
}

/// Nothing until somebody has tried it.
pub fn difficulty(db: &Db, puzzle: usize) -> Result<Option<Rating>> {
    db.row("SELECT * FROM puzzle_difficulties WHERE puzzle = ?", [puzzle as u32], read_rating)
}

/// Of every puzzle that has been tried.
pub fn difficulties(db: &Db) -> Result<HashMap<usize, Rating>> {
    let rows =
        db.rows("SELECT * FROM puzzle_difficulties", [], |row| Ok((read_index(row, "puzzle")?, read_rating(row)?)))?;
    Ok(rows.into_iter().collect())
}

pub fn save_difficulty(db: &Db, puzzle: usize, Rating { value, deviation, volatility }: Rating) -> Result<()> {
    db.execute(
        "REPLACE INTO puzzle_difficulties VALUES (?, ?, ?, ?)",
        params![puzzle as u32, value, deviation, volatility],
    )
}
