//! The lines that people have been shown, kept so that they can step through them.

use rusqlite::params;

use super::error::Result;
use super::rows::{read_colours, read_game};
use super::transaction::Db;
use crate::model::{LineId, PersonId, ShownLine, Stamp, Stamped};

/// A person's older lines are dropped.
const LINES_KEPT: u32 = 20;

pub fn add(db: &Db, person: PersonId, line: &ShownLine, stamp: Stamp) -> Result<Stamped<LineId>> {
    let ShownLine { purpose, turns, colours, bottom } = line;
    let start = turns.start();
    let id = db.value(
        "INSERT INTO lines (stamp, person, purpose, rules, start, turns, light_colour, dark_colour, bottom)
         VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?) RETURNING id",
        params![
            stamp,
            person,
            purpose,
            start.rules(),
            start.to_string(),
            turns.transcript(),
            colours.light,
            colours.dark,
            bottom
        ],
    )?;
    db.execute(
        "DELETE FROM lines WHERE id IN (SELECT id FROM lines WHERE person = ? ORDER BY id DESC LIMIT -1 OFFSET ?)",
        params![person, LINES_KEPT],
    )?;
    Ok(Stamped { id, stamp })
}

/// Only the person who was shown a line can load it.
pub fn load(db: &Db, line: Stamped<LineId>, person: PersonId) -> Result<Option<ShownLine>> {
    db.row(
        "SELECT * FROM lines WHERE id = ? AND stamp = ? AND person = ?",
        params![line.id, line.stamp, person],
        |row| {
            Ok(ShownLine {
                purpose: row.get("purpose")?,
                turns: read_game(row, "")?,
                colours: read_colours(row)?,
                bottom: row.get("bottom")?,
            })
        },
    )
}
