//! The private messages that say that a job is under way.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{Bookmark, Language, ProgressLineId};

pub fn add(db: &Db, bookmark: &Bookmark, language: Language) -> Result<ProgressLineId> {
    db.value("INSERT INTO progress_lines (bookmark, language) VALUES (?, ?) RETURNING id", params![bookmark, language])
}

pub fn delete(db: &Db, id: ProgressLineId) -> Result<()> {
    db.execute("DELETE FROM progress_lines WHERE id = ?", [id])
}

pub fn take_all(db: &Db) -> Result<Vec<(Bookmark, Language)>> {
    db.rows("DELETE FROM progress_lines RETURNING bookmark, language", [], |row| {
        Ok((row.get("bookmark")?, row.get("language")?))
    })
}
