//! What each person has chosen in `/settings`.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{PersonId, Preferences};

pub fn load(db: &Db, person: PersonId) -> Result<Preferences> {
    let found = db.row("SELECT * FROM preferences WHERE person = ?", [person], |row| {
        Ok(Preferences {
            language: row.get("language")?,
            colour: row.get("colour")?,
            pings: row.get("pings")?,
            challenges: row.get("challenges")?,
            text_board: row.get("text_board")?,
            lesson_offered: row.get("lesson_offered")?,
            instant_razana: row.get("instant_razana")?,
            own_side: row.get("own_side")?,
        })
    })?;
    Ok(found.unwrap_or_default())
}

pub fn save(db: &Db, person: PersonId, preferences: Preferences) -> Result<()> {
    let Preferences { language, colour, pings, challenges, text_board, lesson_offered, instant_razana, own_side } =
        preferences;
    db.execute(
        "REPLACE INTO preferences
             (person, language, colour, pings, challenges, text_board, lesson_offered, instant_razana, own_side)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
        params![person, language, colour, pings, challenges, text_board, lesson_offered, instant_razana, own_side],
    )
}
