//! All that is due at some moment, and the bot's own pulse.

use rusqlite::types::FromSqlError;
use rusqlite::{Row, params};

use super::error::Result;
use super::transaction::Db;
use crate::model::{Seconds, Timer, Timestamp};

/// The columns `kind` and `subject`.
fn key(timer: Timer) -> (&'static str, i64) {
    match timer {
        Timer::Deadline(game) => ("deadline", game.0 as i64),
        Timer::Reminder(game) => ("reminder", game.0 as i64),
        Timer::Abandonment(game) => ("abandonment", game.0 as i64),
        Timer::RazanaTurn(game) => ("razana-turn", game.0 as i64),
        Timer::MatchLapse(id) => ("match-lapse", id.0 as i64),
        Timer::TournamentStart(id) => ("tournament-start", id.0 as i64),
        Timer::ChallengeExpiry(challenge) => ("challenge-expiry", challenge.0 as i64),
        Timer::ChallengeRemoval(challenge) => ("challenge-removal", challenge.0 as i64),
        Timer::AnalysisRemoval(analysis) => ("analysis-removal", analysis.0 as i64),
        Timer::DailyPuzzle(server) => ("daily-puzzle", server.0 as i64),
        Timer::Erasure(person) => ("erasure", person.0 as i64),
        Timer::FingerprintExpiry(opponent) => ("fingerprint-expiry", opponent.0 as i64),
    }
}

fn read_timer(row: &Row) -> rusqlite::Result<Timer> {
    match row.get_ref("kind")?.as_str()? {
        "deadline" => row.get("subject").map(Timer::Deadline),
        "reminder" => row.get("subject").map(Timer::Reminder),
        "abandonment" => row.get("subject").map(Timer::Abandonment),
        "razana-turn" => row.get("subject").map(Timer::RazanaTurn),
        "match-lapse" => row.get("subject").map(Timer::MatchLapse),
        "tournament-start" => row.get("subject").map(Timer::TournamentStart),
        "challenge-expiry" => row.get("subject").map(Timer::ChallengeExpiry),
        "challenge-removal" => row.get("subject").map(Timer::ChallengeRemoval),
        "analysis-removal" => row.get("subject").map(Timer::AnalysisRemoval),
        "daily-puzzle" => row.get("subject").map(Timer::DailyPuzzle),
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

/// The earliest first. A deadline counts only if it had passed by `deadlines_by`, and none does without that.
pub fn due(db: &Db, now: Timestamp, deadlines_by: Option<Timestamp>, most: u32) -> Result<Vec<Timer>> {
    db.rows(
        "SELECT kind, subject FROM timers WHERE due_at <= ? AND (kind <> 'deadline' OR due_at <= ?)
         ORDER BY due_at LIMIT ?",
        params![now, deadlines_by, most],
        read_timer,
    )
}

pub fn is_any_deadline_due(db: &Db, now: Timestamp) -> Result<bool> {
    db.value(
        "SELECT EXISTS (SELECT 1 FROM timers INDEXED BY timers_in_order WHERE due_at <= ? AND kind = 'deadline')",
        [now],
    )
}

/// Makes every timer due that only stands by in case some work is cut short, and returns them.
pub fn hasten_retries(db: &Db, now: Timestamp) -> Result<Vec<Timer>> {
    let sql = "UPDATE timers SET due_at = ? WHERE kind IN ('razana-turn', 'erasure') RETURNING kind, subject";
    db.rows(sql, [now], read_timer)
}

/// Moves the timers that measure a player's time.
pub fn shift_clocks(db: &Db, by: Seconds) -> Result<()> {
    db.execute(
        "UPDATE timers SET due_at = due_at + ? WHERE kind IN ('deadline', 'reminder', 'abandonment', 'match-lapse')",
        [by],
    )
}

/// Moves the timers that stand by in case some work is cut short.
pub fn shift_retries(db: &Db, by: Seconds) -> Result<()> {
    db.execute("UPDATE timers SET due_at = due_at + ? WHERE kind IN ('razana-turn', 'erasure')", [by])
}

/// Notes that the bot is up, and returns when it last did so.
pub fn pulse(db: &Db, now: Timestamp) -> Result<Option<Timestamp>> {
    let last = db.value("SELECT alive_at FROM upkeep", [])?;
    db.execute("UPDATE upkeep SET alive_at = ?", [now])?;
    Ok(last)
}
