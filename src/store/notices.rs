//! What channels are still to be told once.

use rusqlite::params;
use rusqlite::types::FromSqlError;

use super::error::Result;
use super::rows::read_place;
use super::transaction::Db;
use super::{erasure, views};
use crate::model::{Announcement, Notice, NoticeId, NoticeKind, Place, ViewSubject};

pub fn add(db: &Db, notice: Notice) -> Result<NoticeId> {
    let Place { scope, channel, has_bot } = notice.place;
    let (kind, subject, details) = match notice.kind {
        NoticeKind::SeasonEnded(season) => ("season-ended", season.0, None),
        NoticeKind::Announcement(announcement) => ("announcement", 0, Some(announcement)),
    };
    db.value(
        "INSERT INTO notices (server, channel, has_bot, language, kind, subject, details)
         VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING id",
        params![scope, channel, has_bot, notice.language, kind, subject, details],
    )
}

pub fn load(db: &Db, id: NoticeId) -> Result<Option<Notice>> {
    db.row("SELECT * FROM notices WHERE id = ?", [id], |row| {
        let kind = match row.get_ref("kind")?.as_str()? {
            "season-ended" => NoticeKind::SeasonEnded(row.get("subject")?),
            "announcement" => NoticeKind::Announcement(row.get("details")?),
            _ => return Err(FromSqlError::InvalidType.into()),
        };
        Ok(Notice { place: read_place(row)?, language: row.get("language")?, kind })
    })
}

pub fn delete(db: &Db, id: NoticeId) -> Result<()> {
    views::delete(db, ViewSubject::Notice(id))?;
    let deleted = db.row("DELETE FROM notices WHERE id = ? RETURNING details", [id], |row| row.get(0))?;
    let announcement: Option<Announcement> = deleted.flatten();
    announcement.iter().flat_map(Announcement::members).try_for_each(|member| erasure::forget_if_unused(db, member))
}
