//! What channels last saw of each subject.

use rusqlite::{Row, named_params};

use super::error::Result;
use super::outbox;
use super::rows::subject_key;
use super::transaction::Db;
use crate::model::{MessageId, Owed, Posted, Timestamp, UnsurePost, View, ViewSubject};

fn read_view(row: &Row) -> rusqlite::Result<View> {
    let message = match row.get("message")? {
        Some(id) => Some(Posted { id, bookmark: row.get("bookmark")? }),
        None => None,
    };
    let unsure = match row.get("unsure_bookmark")? {
        Some(bookmark) => Some(UnsurePost { bookmark, revision: row.get("unsure_revision")? }),
        None => None,
    };
    Ok(View {
        message,
        revision: row.get("revision")?,
        announced: row.get("announced")?,
        deadline: row.get("deadline")?,
        unsure,
    })
}

/// Nothing if the subject has no view, as when it has been deleted.
pub fn load(db: &Db, subject: ViewSubject) -> Result<Option<View>> {
    db.row("SELECT * FROM views WHERE kind = ? AND subject = ?", subject_key(subject), read_view)
}

pub fn is_followed(db: &Db, message: MessageId) -> Result<bool> {
    db.value("SELECT EXISTS (SELECT 1 FROM views WHERE message = ?)", [message])
}

/// For a view that follows the message, and has no bookmark of it.
pub fn supply_bookmark(db: &Db, posted: &Posted, now: Timestamp) -> Result<()> {
    let sql = "UPDATE views SET bookmark = ?, bookmarked_at = ? WHERE message = ? AND bookmark IS NULL";
    db.execute(sql, (&posted.bookmark, now, posted.id))
}

/// Gives the subject an empty view, unless it has one.
pub fn add(db: &Db, subject: ViewSubject) -> Result<()> {
    db.execute("INSERT OR IGNORE INTO views (kind, subject) VALUES (?, ?)", subject_key(subject))
}

/// It does nothing for a subject that has been deleted meanwhile.
pub fn save(db: &Db, subject: ViewSubject, view: &View, now: Timestamp) -> Result<()> {
    let (kind, id) = subject_key(subject);
    db.execute(
        "UPDATE views SET message = :message, bookmark = :bookmark,
             bookmarked_at = iif(bookmark IS :bookmark, bookmarked_at, :now),
             revision = :revision, announced = :announced, deadline = :deadline,
             unsure_bookmark = :unsure_bookmark, unsure_revision = :unsure_revision
         WHERE kind = :kind AND subject = :subject",
        named_params! {
            ":message": view.message_id(),
            ":bookmark": view.message.as_ref().and_then(|message| message.bookmark.as_ref()),
            ":now": now,
            ":revision": view.revision,
            ":announced": view.announced,
            ":deadline": view.deadline,
            ":unsure_bookmark": view.unsure.as_ref().map(|unsure| &unsure.bookmark),
            ":unsure_revision": view.unsure.as_ref().map(|unsure| unsure.revision),
            ":kind": kind,
            ":subject": id,
        },
    )
}

/// The message of one subject becomes that of another, which does not show yet.
pub fn hand_over(db: &Db, from: ViewSubject, to: ViewSubject) -> Result<()> {
    let ((old_kind, old_id), (kind, id)) = (subject_key(from), subject_key(to));
    db.execute(
        "UPDATE views SET (message, bookmark, bookmarked_at) =
             (SELECT message, bookmark, bookmarked_at FROM views WHERE kind = ? AND subject = ?)
         WHERE kind = ? AND subject = ?",
        (old_kind, old_id, kind, id),
    )?;
    db.execute("UPDATE views SET message = NULL, bookmark = NULL WHERE kind = ? AND subject = ?", subject_key(from))
}

pub fn forget_bookmarks(db: &Db, made_before: Timestamp) -> Result<()> {
    db.execute("UPDATE views SET bookmark = NULL WHERE bookmark IS NOT NULL AND bookmarked_at < ?", [made_before])
}

/// Whatever is owed to it goes too.
pub fn delete(db: &Db, subject: ViewSubject) -> Result<()> {
    outbox::delete(db, Owed::View(subject))?;
    db.execute("DELETE FROM views WHERE kind = ? AND subject = ?", subject_key(subject))
}
