//! What channels last saw of games and challenges.

use rusqlite::params;

use super::error::Result;
use super::rows::read_index;
use super::transaction::Db;
use crate::model::{ChallengeId, GameId, Revision, Timestamp, View, ViewSubject};

/// The columns `kind` and `subject`.
fn key(subject: ViewSubject) -> (&'static str, i64) {
    match subject {
        ViewSubject::Game(game) => ("game", game.0 as i64),
        ViewSubject::Challenge(challenge) => ("challenge", challenge.0 as i64),
    }
}

pub fn load(db: &Db, subject: ViewSubject) -> Result<View> {
    let found = db.row("SELECT * FROM views WHERE kind = ? AND subject = ?", key(subject), |row| {
        Ok(View {
            message: row.get("message")?,
            revision: row.get("revision")?,
            turns: read_index(row, "turns")?,
            deadline: row.get("deadline")?,
        })
    })?;
    Ok(found.unwrap_or_default())
}

/// Notes that the channel is owed `revision`.
pub fn mark_due(db: &Db, subject: ViewSubject, revision: Revision, now: Timestamp) -> Result<()> {
    let (kind, id) = key(subject);
    db.execute(
        "INSERT INTO views (kind, subject, due_revision, changed_at) VALUES (?1, ?2, ?3, ?4)
         ON CONFLICT DO UPDATE SET due_revision = ?3, changed_at = ?4",
        params![kind, id, revision, now],
    )
}

pub fn mark_shown(db: &Db, subject: ViewSubject, view: View) -> Result<()> {
    let (kind, id) = key(subject);
    db.execute(
        "UPDATE views SET message = ?, revision = ?, turns = ?, deadline = ? WHERE kind = ? AND subject = ?",
        params![view.message, view.revision, view.turns as u32, view.deadline, kind, id],
    )
}

/// Those that changed between the two moments, and have not been shown since.
pub fn behind(db: &Db, from: Timestamp, to: Timestamp) -> Result<Vec<ViewSubject>> {
    let sql = "SELECT kind = 'game', subject FROM views WHERE revision < due_revision AND changed_at BETWEEN ? AND ?";
    db.rows(sql, [from, to], |row| {
        let is_game: bool = row.get(0)?;
        if is_game {
            row.get::<_, GameId>(1).map(ViewSubject::Game)
        } else {
            row.get::<_, ChallengeId>(1).map(ViewSubject::Challenge)
        }
    })
}

pub(super) fn delete(db: &Db, subject: ViewSubject) -> Result<()> {
    db.execute("DELETE FROM views WHERE kind = ? AND subject = ?", key(subject))
}
