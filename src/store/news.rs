//! Servers' channels for news, and the daily puzzle's posts there.

use rusqlite::{Row, params};

use super::error::Result;
use super::rows::read_place;
use super::transaction::Db;
use super::views;
use crate::model::{DailyPost, DailyPostId, Day, NewsChannel, Place, Scope, ViewSubject};

fn read_channel(row: &Row) -> rusqlite::Result<NewsChannel> {
    Ok(NewsChannel { place: read_place(row)?, language: row.get("language")? })
}

pub fn channel(db: &Db, scope: Scope) -> Result<Option<NewsChannel>> {
    db.row("SELECT * FROM news_channels WHERE server = ?", [scope], read_channel)
}

pub fn set_channel(db: &Db, NewsChannel { place, language }: NewsChannel) -> Result<()> {
    let Place { scope, channel, has_bot } = place;
    db.execute("REPLACE INTO news_channels VALUES (?, ?, ?, ?)", params![scope, channel, has_bot, language])
}

pub fn delete_channel(db: &Db, scope: Scope) -> Result<()> {
    db.execute("DELETE FROM news_channels WHERE server = ?", [scope])
}

fn read_post(row: &Row) -> rusqlite::Result<DailyPost> {
    Ok(DailyPost { channel: read_channel(row)?, day: row.get("day")?, solvers: row.get("solvers")? })
}

pub fn post(db: &Db, id: DailyPostId) -> Result<Option<DailyPost>> {
    db.row("SELECT * FROM daily_posts WHERE id = ?", [id], read_post)
}

pub fn latest_post(db: &Db, scope: Scope) -> Result<Option<(DailyPostId, DailyPost)>> {
    db.row("SELECT * FROM daily_posts WHERE server = ?", [scope], |row| Ok((row.get("id")?, read_post(row)?)))
}

/// It takes the place of the server's last, whose message is followed no further.
pub fn add_post(db: &Db, DailyPost { channel, day, solvers }: DailyPost) -> Result<DailyPostId> {
    let NewsChannel { place: Place { scope, channel, has_bot }, language } = channel;
    if let Some((earlier, _)) = latest_post(db, scope)? {
        views::delete(db, ViewSubject::DailyPuzzle(earlier))?;
    }
    db.value(
        "REPLACE INTO daily_posts (server, channel, has_bot, language, day, solvers) VALUES (?, ?, ?, ?, ?, ?)
         RETURNING id",
        params![scope, channel, has_bot, language, day, solvers],
    )
}

pub fn set_solvers(db: &Db, id: DailyPostId, solvers: u32) -> Result<()> {
    db.execute("UPDATE daily_posts SET solvers = ? WHERE id = ?", params![solvers, id])
}

/// Those who have played in the scope, and whose latest solved daily puzzle is that day's.
pub fn count_solvers(db: &Db, scope: Scope, day: Day) -> Result<u32> {
    db.value(
        "SELECT count(*) FROM puzzle_records CROSS JOIN members USING (person)
         WHERE solved_day = ? AND server = ? AND has_played",
        params![day, scope],
    )
}
