//! All that is due at some moment, and the bot's own pulse.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::error::Result;
use super::transaction::Db;
use crate::model::{GameId, Seconds, Timer, Timestamp};

/// The columns `kind` and `subject`.
fn key(timer: Timer) -> (&'static str, i64) {
    match timer {
        Timer::Deadline(game) => ("deadline", game.0 as i64),
        Timer::Reminder(game) => ("reminder", game.0 as i64),
        Timer::RazanaTurn(game) => ("razana-turn", game.0 as i64),
        Timer::ChallengeExpiry(challenge) => ("challenge-expiry", challenge.0 as i64),
        Timer::ChallengeRemoval(challenge) => ("challenge-removal", challenge.0 as i64),
        Timer::Erasure(person) => ("erasure", person.0 as i64),
        Timer::FingerprintExpiry(opponent) => ("fingerprint-expiry", opponent.0 as i64),
    }
}

fn read_timer(row: &Row) -> rusqlite::Result<Timer> {
    match row.get_ref("kind")?.as_str()? {
        "deadline" => row.get("subject").map(Timer::Deadline),
        "reminder" => row.get("subject").map(Timer::Reminder),
        "razana-turn" => row.get("subject").map(Timer::RazanaTurn),
        "challenge-expiry" => row.get("subject").map(Timer::ChallengeExpiry),
        "challenge-removal" => row.get("subject").map(Timer::ChallengeRemoval),
        "erasure" => row.get("subject").map(Timer::Erasure),
        "fingerprint-expiry" => row.get("subject").map(Timer::FingerprintExpiry),
        _ => Err(FromSqlError::InvalidType.into()),
    }
}

pub fn set(db: &Db, timer: Timer, due_at: Timestamp) -> Result<()> {
    let (kind, subject) = key(timer);
    db.execute("REPLACE INTO timers VALUES (?, ?, ?)", params![kind, subject, due_at])
}

pub fn cancel(db: &Db, timer: Timer) -> Result<()> {
    db.execute("DELETE FROM timers WHERE kind = ? AND subject = ?", key(timer))
}

pub fn due_at(db: &Db, timer: Timer) -> Result<Option<Timestamp>> {
    db.optional_value("SELECT due_at FROM timers WHERE kind = ? AND subject = ?", key(timer))
}

/// The earliest first.
pub fn due(db: &Db, now: Timestamp, most: u32) -> Result<Vec<Timer>> {
    db.rows(
        "SELECT kind, subject FROM timers WHERE due_at <= ? ORDER BY due_at LIMIT ?",
        params![now, most],
        read_timer,
    )
}

/// Makes every timer due that only stands by in case some work is cut short, and returns them.
pub fn hasten_retries(db: &Db, now: Timestamp) -> Result<Vec<Timer>> {
    let sql = "UPDATE timers SET due_at = ? WHERE kind IN ('razana-turn', 'erasure') RETURNING kind, subject";
    db.rows(sql, [now], read_timer)
}

/// Moves every deadline and reminder on, and returns their games.
pub fn postpone_clocks(db: &Db, by: Seconds) -> Result<Vec<GameId>> {
    db.execute("UPDATE timers SET due_at = due_at + ? WHERE kind = 'reminder'", [by])?;
    db.values("UPDATE timers SET due_at = due_at + ? WHERE kind = 'deadline' RETURNING subject", [by])
}

/// Notes that the bot is up, and returns when it last did so.
pub fn pulse(db: &Db, now: Timestamp) -> Result<Option<Timestamp>> {
    let last = db.value("SELECT alive_at FROM upkeep", [])?;
    db.execute("UPDATE upkeep SET alive_at = ?", [now])?;
    Ok(last)
}
