//! What channels are still to be told once.

use rusqlite::params;
use rusqlite::types::FromSqlError;

use super::error::Result;
use super::rows::read_place;
use super::transaction::Db;
use super::views;
use crate::model::{Notice, NoticeId, NoticeKind, Place, ViewSubject};

pub fn add(db: &Db, notice: Notice) -> Result<NoticeId> {
    let Place { scope, channel, has_bot } = notice.place;
    let (kind, subject) = match notice.kind {
        NoticeKind::SeasonEnded(season) => ("season-ended", season),
    };
    db.value(
        "INSERT INTO notices (server, channel, has_bot, language, kind, subject) VALUES (?, ?, ?, ?, ?, ?) RETURNING id",
        params![scope, channel, has_bot, notice.language, kind, subject],
    )
}

pub fn load(db: &Db, id: NoticeId) -> Result<Option<Notice>> {
    db.row("SELECT * FROM notices WHERE id = ?", [id], |row| {
        let kind = match row.get_ref("kind")?.as_str()? {
            "season-ended" => NoticeKind::SeasonEnded(row.get("subject")?),
            _ => return Err(FromSqlError::InvalidType.into()),
        };
        Ok(Notice { place: read_place(row)?, language: row.get("language")?, kind })
    })
}

pub fn delete(db: &Db, id: NoticeId) -> Result<()> {
    views::delete(db, ViewSubject::Notice(id))?;
    db.execute("DELETE FROM notices WHERE id = ?", [id])
}
