//! The writes that are owed to channels.
//!
//! A new row is already taken, by the task whose transaction wrote it. It is handed out again when that task
//! gives it back, when the task has been silent for too long, or at the next start.

use rusqlite::{Row, params};

use super::error::Result;
use super::rows::{read_place, read_subject, subject_key};
use super::transaction::Db;
use crate::model::{Leftover, Owed, Place, Removal, RemovalId, Revision, Seconds, Timestamp, ViewSubject};

const TAKEN_FOR: Seconds = Seconds(30);

/// How long a write has been owed, and how often it has failed.
#[derive(Clone, Copy)]
pub struct Arrears {
    pub since: Timestamp,
    pub failures: u32,
}

fn row_id(db: &Db, owed: Owed) -> Result<Option<i64>> {
    match owed {
        Owed::Removal(id) => Ok(Some(id.0 as i64)),
        Owed::View(subject) => {
            db.optional_value("SELECT id FROM outbox WHERE kind = ? AND subject = ?", subject_key(subject))
        }
    }
}

/// The channel is owed `revision` of the subject, or a later one.
pub fn owe_view(db: &Db, subject: ViewSubject, revision: Revision, now: Timestamp) -> Result<()> {
    let (kind, id) = subject_key(subject);
    db.execute(
        "INSERT INTO outbox (kind, subject, revision, owed_since, due_at, taken_until) VALUES (?1, ?2, ?3, ?4, ?4, ?5)
         ON CONFLICT DO UPDATE SET revision = max(revision, ?3), due_at = ?4, taken_until = ?5",
        params![kind, id, revision, now, now + TAKEN_FOR],
    )
}

pub fn owe_removal(db: &Db, place: Place, leftover: &Leftover, now: Timestamp) -> Result<RemovalId> {
    let Place { scope, channel, has_bot } = place;
    db.value(
        "INSERT INTO outbox (kind, subject, bookmark, server, channel, has_bot, owed_since, due_at, taken_until)
         VALUES ('removal', ?1, ?2, ?3, ?4, ?5, ?6, ?6, ?7)
         ON CONFLICT DO UPDATE SET bookmark = coalesce(?2, bookmark) RETURNING id",
        params![leftover.message, leftover.bookmark, scope, channel, has_bot, now, now + TAKEN_FOR],
    )
}

/// Nothing if it has been carried out.
pub fn removal(db: &Db, id: RemovalId) -> Result<Option<Removal>> {
    db.row("SELECT * FROM outbox WHERE id = ?", [id], |row| {
        let leftover = Leftover { message: row.get("subject")?, bookmark: row.get("bookmark")? };
        Ok(Removal { place: read_place(row)?, leftover })
    })
}

pub fn arrears(db: &Db, owed: Owed) -> Result<Option<Arrears>> {
    db.row("SELECT owed_since, failures FROM outbox WHERE id = ?", [row_id(db, owed)?], |row| {
        Ok(Arrears { since: row.get("owed_since")?, failures: row.get("failures")? })
    })
}

pub fn set_arrears(db: &Db, owed: Owed, Arrears { since, failures }: Arrears) -> Result<()> {
    db.execute(
        "UPDATE outbox SET owed_since = ?, failures = ? WHERE id = ?",
        params![since, failures, row_id(db, owed)?],
    )
}

/// `revision` has been delivered. If a later one is owed by now, it is owed from now.
pub fn settle_view(db: &Db, subject: ViewSubject, revision: Revision, now: Timestamp) -> Result<()> {
    let (kind, id) = subject_key(subject);
    db.execute("DELETE FROM outbox WHERE kind = ? AND subject = ? AND revision <= ?", params![kind, id, revision])?;
    owe_afresh(db, subject, now)
}

/// Whatever is still owed of the subject is owed from now.
pub fn owe_afresh(db: &Db, subject: ViewSubject, now: Timestamp) -> Result<()> {
    set_arrears(db, Owed::View(subject), Arrears { since: now, failures: 0 })
}

pub fn delete(db: &Db, owed: Owed) -> Result<()> {
    db.execute("DELETE FROM outbox WHERE id = ?", [row_id(db, owed)?])
}

pub fn give_back(db: &Db, owed: Owed, due_at: Timestamp, failures: u32) -> Result<()> {
    let sql = "UPDATE outbox SET due_at = ?, failures = ?, taken_until = 0 WHERE id = ?";
    db.execute(sql, params![due_at, failures, row_id(db, owed)?])
}

/// For a start, when no task has any. Those that wait for a later try keep their time, as a limit may still hold.
pub fn give_all_back(db: &Db, now: Timestamp) -> Result<()> {
    db.execute("UPDATE outbox SET due_at = min(due_at, ?), taken_until = 0 WHERE taken_until > 0", [now])
}

/// Views come before removals, and otherwise what has been due longest comes first.
pub fn take_due(db: &Db, now: Timestamp, most: u32) -> Result<Vec<Owed>> {
    let sql = "SELECT id, kind, subject FROM outbox WHERE due_at <= ?1 AND taken_until <= ?1
               ORDER BY kind = 'removal', due_at, id LIMIT ?2";
    let due = db.rows(sql, params![now, most], read_owed)?;
    for &owed in &due {
        db.execute("UPDATE outbox SET taken_until = ? WHERE id = ?", params![now + TAKEN_FOR, row_id(db, owed)?])?;
    }
    Ok(due)
}

fn read_owed(row: &Row) -> rusqlite::Result<Owed> {
    if row.get_ref("kind")?.as_str()? == "removal" {
        return row.get("id").map(Owed::Removal);
    }
    read_subject(row).map(Owed::View)
}

pub fn shift(db: &Db, by: Seconds) -> Result<()> {
    let sql = "UPDATE outbox SET owed_since = owed_since + ?1, due_at = due_at + ?1, taken_until = taken_until + ?1";
    db.execute(sql, [by])
}
