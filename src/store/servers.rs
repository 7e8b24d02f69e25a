//! Servers' settings and seasons. Outside a server there are no settings, and one endless season.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{ChannelId, Language, RoleId, Scope, Season, Timestamp};

pub fn language(db: &Db, scope: Scope) -> Result<Option<Language>> {
    db.optional_value("SELECT language FROM server_languages WHERE server = ?", [scope])
}

/// What to write in public: the server's language where it has chosen one.
pub fn language_or(db: &Db, scope: Scope, otherwise: Language) -> Result<Language> {
    Ok(language(db, scope)?.unwrap_or(otherwise))
}

pub fn set_language(db: &Db, scope: Scope, language: Option<Language>) -> Result<()> {
    match language {
        Some(language) => db.execute("REPLACE INTO server_languages VALUES (?, ?)", params![scope, language]),
        None => db.execute("DELETE FROM server_languages WHERE server = ?", [scope]),
    }
}

pub fn organiser_role(db: &Db, scope: Scope) -> Result<Option<RoleId>> {
    db.optional_value("SELECT role FROM organiser_roles WHERE server = ?", [scope])
}

pub fn set_organiser_role(db: &Db, scope: Scope, role: Option<RoleId>) -> Result<()> {
    match role {
        Some(role) => db.execute("REPLACE INTO organiser_roles VALUES (?, ?)", params![scope, role]),
        None => db.execute("DELETE FROM organiser_roles WHERE server = ?", [scope]),
    }
}

/// Where games may start; empty if they may start anywhere.
pub fn game_channels(db: &Db, scope: Scope) -> Result<Vec<ChannelId>> {
    db.values("SELECT channel FROM game_channels WHERE server = ?", [scope])
}

pub fn allow_channel(db: &Db, scope: Scope, channel: ChannelId) -> Result<()> {
    db.execute("REPLACE INTO game_channels VALUES (?, ?)", params![scope, channel])
}

pub fn disallow_channel(db: &Db, scope: Scope, channel: ChannelId) -> Result<()> {
    db.execute("DELETE FROM game_channels WHERE server = ? AND channel = ?", params![scope, channel])
}

pub fn allow_anywhere(db: &Db, scope: Scope) -> Result<()> {
    db.execute("DELETE FROM game_channels WHERE server = ?", [scope])
}

pub fn season(db: &Db, scope: Scope) -> Result<Season> {
    db.value("SELECT coalesce(max(season), 0) + 1 FROM past_seasons WHERE server = ?", [scope])
}

pub fn start_of_current_season(db: &Db, scope: Scope) -> Result<Timestamp> {
    db.value("SELECT coalesce(max(ended_at), 0) FROM past_seasons WHERE server = ?", [scope])
}

pub fn end_of_season(db: &Db, scope: Scope, season: Season) -> Result<Option<Timestamp>> {
    db.optional_value("SELECT ended_at FROM past_seasons WHERE server = ? AND season = ?", params![scope, season])
}

pub fn end_season(db: &Db, scope: Scope, season: Season, now: Timestamp) -> Result<()> {
    db.execute("INSERT INTO past_seasons VALUES (?, ?, ?)", params![scope, season, now])
}
