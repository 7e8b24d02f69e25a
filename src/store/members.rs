//! People on record.

use rusqlite::{Row, params};

use super::{Db, Result};
use crate::model::{Member, MemberId, Person, ServerId, UserId};

fn read_member(row: &Row) -> rusqlite::Result<Member> {
    Ok(Member { id: row.get("id")?, person: Person { user: row.get("user")?, name: row.get("name")? } })
}

impl Db<'_> {
    /// Puts a person on record in a server, under their current name.
    pub fn enrol(&self, server: ServerId, person: &Person) -> Result<Member> {
        let sql = "INSERT INTO members (user, server, name) VALUES (?, ?, ?)
                   ON CONFLICT DO UPDATE SET name = excluded.name RETURNING id";
        Ok(Member { id: self.value(sql, params![person.user, server, person.name])?, person: person.clone() })
    }

    /// Notes a new name, for a person who is already on record.
    pub fn rename(&self, server: ServerId, person: &Person) -> Result<()> {
        if self.find_member(server, person.user)?.is_some_and(|known| known.person != *person) {
            self.enrol(server, person)?;
        }
        Ok(())
    }

    pub fn find_member(&self, server: ServerId, user: UserId) -> Result<Option<Member>> {
        self.row("SELECT * FROM members WHERE user = ? AND server = ?", params![user, server], read_member)
    }

    pub fn member(&self, id: Option<MemberId>) -> Result<Option<Member>> {
        self.row("SELECT * FROM members WHERE id = ?", [id], read_member)
    }
}
