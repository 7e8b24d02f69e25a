//! The threads that games have asked for.

use rusqlite::params;

use super::error::Result;
use super::rows::read_place;
use super::transaction::Db;
use super::views;
use crate::model::{ChannelId, GameId, GameThread, Place, Revision, ThreadFault, ThreadId, ViewSubject};

pub(super) fn add(db: &Db, place: Place, parent: Option<ChannelId>) -> Result<ThreadId> {
    let sql = "INSERT INTO threads (server, channel, has_bot, parent) VALUES (?, ?, ?, ?) RETURNING id";
    db.value(sql, params![place.scope, place.channel, place.has_bot, parent])
}

/// What stands in for its channel until it has one.
pub(super) fn placeholder(id: ThreadId) -> ChannelId {
    ChannelId(id.0.wrapping_neg())
}

pub fn load(db: &Db, id: ThreadId) -> Result<Option<GameThread>> {
    db.row("SELECT * FROM threads WHERE id = ?", [id], |row| {
        let opened = match row.get("opened_as")? {
            Some(channel) => Some(Ok(channel)),
            None => row.get::<_, Option<ThreadFault>>("fault")?.map(Err),
        };
        Ok(GameThread {
            id,
            place: read_place(row)?,
            parent: row.get("parent")?,
            opened,
            revision: row.get("revision")?,
        })
    })
}

pub fn latest_game(db: &Db, id: ThreadId) -> Result<Option<GameId>> {
    db.value("SELECT max(id) FROM games WHERE thread = ?", [id])
}

/// Returns the card's new revision.
pub fn revise(db: &Db, id: ThreadId) -> Result<Revision> {
    db.value("UPDATE threads SET revision = revision + 1 WHERE id = ? RETURNING revision", [id])
}

pub fn set_opened(db: &Db, id: ThreadId, opened: std::result::Result<ChannelId, ThreadFault>) -> Result<()> {
    db.execute("UPDATE threads SET opened_as = ?, fault = ? WHERE id = ?", params![opened.ok(), opened.err(), id])
}

/// The game then awaits no thread.
pub fn move_game(db: &Db, game: GameId, channel: ChannelId) -> Result<()> {
    db.execute("UPDATE games SET channel = ?, awaits_thread = 0 WHERE id = ?", params![channel, game])?;
    db.execute("UPDATE seats SET live_channel = ? WHERE game = ? AND live_channel IS NOT NULL", params![channel, game])
}

pub(super) fn delete_if_empty(db: &Db, id: ThreadId) -> Result<()> {
    if latest_game(db, id)?.is_none() {
        views::delete(db, ViewSubject::Card(id))?;
        db.execute("DELETE FROM threads WHERE id = ?", [id])?;
    }
    Ok(())
}
