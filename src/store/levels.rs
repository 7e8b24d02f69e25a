//! Each person's best unaided win over Razana, under each rule set.

use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{Level, LevelBeaten, PersonId};
use crate::rules::Rules;

pub fn best(db: &Db, person: PersonId, rules: Rules) -> Result<Option<LevelBeaten>> {
    db.row("SELECT level, turns FROM levels_beaten WHERE person = ? AND rules = ?", params![person, rules], |row| {
        Ok(LevelBeaten { level: row.get("level")?, turns: row.get("turns")? })
    })
}

/// Under any rules but the vela's, where she starts by giving stones away.
pub fn highest(db: &Db, person: PersonId) -> Result<Option<Level>> {
    db.value("SELECT max(level) FROM levels_beaten WHERE person = ? AND rules <> 'vela'", [person])
}

pub fn set_best(db: &Db, person: PersonId, rules: Rules, win: LevelBeaten) -> Result<()> {
    db.execute("REPLACE INTO levels_beaten VALUES (?, ?, ?, ?)", params![person, rules, win.level, win.turns])
}

pub fn delete_all(db: &Db, person: PersonId) -> Result<()> {
    db.execute("DELETE FROM levels_beaten WHERE person = ?", [person])
}
