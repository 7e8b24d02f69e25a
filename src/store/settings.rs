//! People's preferences, and servers' settings.

use rusqlite::params;

use super::{Db, Result};
use crate::model::{ChannelId, Language, Preferences, Season, ServerId, Timestamp, UserId};

impl Db<'_> {
    pub fn preferences(&self, user: UserId) -> Result<Preferences> {
        let found = self.row("SELECT * FROM preferences WHERE user = ?", [user], |row| {
            Ok(Preferences {
                language: row.get("language")?,
                colour: row.get("colour")?,
                pings: row.get("pings")?,
                challenges: row.get("challenges")?,
                text_board: row.get("text_board")?,
                lesson_offered: row.get("lesson_offered")?,
            })
        });
        Ok(found?.unwrap_or_default())
    }

    pub fn save_preferences(&self, user: UserId, preferences: Preferences) -> Result<()> {
        let Preferences { language, colour, pings, challenges, text_board, lesson_offered } = preferences;
        let sql = "REPLACE INTO preferences (user, language, colour, pings, challenges, text_board, lesson_offered)
                   VALUES (?, ?, ?, ?, ?, ?, ?)";
        self.execute(sql, params![user, language, colour, pings, challenges, text_board, lesson_offered]).map(drop)
    }

    pub fn server_language(&self, server: ServerId) -> Result<Option<Language>> {
        Ok(self.values("SELECT language FROM server_languages WHERE server = ?", [server])?.pop())
    }

    pub fn set_server_language(&self, server: ServerId, language: Option<Language>) -> Result<()> {
        match language {
            Some(language) => self.execute("REPLACE INTO server_languages VALUES (?, ?)", params![server, language]),
            None => self.execute("DELETE FROM server_languages WHERE server = ?", [server]),
        }
        .map(drop)
    }

    /// Where games may start; empty if they may start anywhere.
    pub fn game_channels(&self, server: ServerId) -> Result<Vec<ChannelId>> {
        self.values("SELECT channel FROM game_channels WHERE server = ?", [server])
    }

    pub fn set_game_channels(&self, server: ServerId, channels: &[ChannelId]) -> Result<()> {
        self.execute("DELETE FROM game_channels WHERE server = ?", [server])?;
        channels.iter().try_for_each(|channel| {
            self.execute("REPLACE INTO game_channels VALUES (?, ?)", params![server, channel]).map(drop)
        })
    }

    pub fn season(&self, server: ServerId) -> Result<Season> {
        self.value("SELECT coalesce(max(season), 0) + 1 FROM past_seasons WHERE server = ?", [server])
    }

    pub fn end_of_season(&self, server: ServerId, season: Season) -> Result<Option<Timestamp>> {
        Ok(self
            .values("SELECT ended_at FROM past_seasons WHERE server = ? AND season = ?", params![server, season])?
            .pop())
    }

    pub fn end_season(&self, server: ServerId, season: Season, now: Timestamp) -> Result<()> {
        self.execute("INSERT INTO past_seasons VALUES (?, ?, ?)", params![server, season, now]).map(drop)
    }
}
