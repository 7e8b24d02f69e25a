//! People and their memberships.
//!
//! A row of `people` or `names` must keep its size and must never be deleted. Migration 4 says why.

use rusqlite::{Row, params};

use super::error::Result;
use super::fingerprints;
use super::transaction::Db;
use crate::model::{Member, MemberId, OpponentId, PersonId, Player, Scope, User, UserId};

const NAME_BYTES: usize = 128;
/// As many as always fit, and as many as Discord allows.
const NAME_CHARS: usize = NAME_BYTES / 4;

/// Selects the members who have not deleted their data.
const MEMBERS: &str =
    "SELECT members.id, person, user, rtrim(name) AS name, coalesce(counts_as, members.id) AS counts_as
                       FROM members JOIN people ON people.id = person JOIN names ON member = members.id
                       WHERE trim(user) <> ''";

fn read_member(row: &Row) -> rusqlite::Result<Member> {
    Ok(Member {
        id: row.get("id")?,
        person: row.get("person")?,
        user: User { id: row.get("user")?, name: row.get("name")? },
        counts_as: row.get("counts_as")?,
    })
}

fn padded(name: &str) -> String {
    let name: String = name.chars().take(NAME_CHARS).collect();
    let padding = " ".repeat(NAME_BYTES - name.len());
    name + &padding
}

pub fn find(db: &Db, user: UserId) -> Result<Option<PersonId>> {
    db.optional_value("SELECT id FROM people WHERE bucket = substr(?1, 17) AND user = ?1", [user])
}

pub fn find_or_add(db: &Db, user: UserId) -> Result<PersonId> {
    match find(db, user)? {
        Some(person) => Ok(person),
        None => db.value("INSERT INTO people (user) VALUES (?) RETURNING id", [user]),
    }
}

/// Nothing once the person has deleted their data.
pub fn user_of(db: &Db, person: PersonId) -> Result<Option<UserId>> {
    db.optional_value("SELECT user FROM people WHERE id = ? AND trim(user) <> ''", [person])
}

/// Nothing once the member has deleted their data.
pub fn member(db: &Db, id: MemberId) -> Result<Option<Member>> {
    db.row(&format!("{MEMBERS} AND members.id = ?"), [id], read_member)
}

pub fn player(db: &Db, id: MemberId) -> Result<Player> {
    Ok(member(db, id)?.map_or(Player::Former, Player::Member))
}

pub fn find_member(db: &Db, scope: Scope, user: UserId) -> Result<Option<Member>> {
    let Some(person) = find(db, user)? else { return Ok(None) };
    db.row(&format!("{MEMBERS} AND person = ? AND server = ?"), params![person, scope], read_member)
}

/// Puts a user on record in a scope, under their current name.
pub fn enrol(db: &Db, scope: Scope, user: &User) -> Result<Member> {
    if let Some(known) = find_member(db, scope, user.id)? {
        rename(db, known.id, &user.name)?;
        return Ok(Member { user: user.clone(), ..known });
    }
    let person = find_or_add(db, user.id)?;
    let earlier = fingerprints::recognise(db, scope, user.id)?;
    let sql = "INSERT INTO members (person, server, counts_as) VALUES (?, ?, ?) RETURNING id";
    let id: MemberId = db.value(sql, params![person, scope, earlier])?;
    db.execute("INSERT INTO names VALUES (?, ?)", params![id, padded(&user.name)])?;
    Ok(Member { id, person, user: user.clone(), counts_as: earlier.unwrap_or(OpponentId(id.0)) })
}

pub fn is_called(member: &Member, name: &str) -> bool {
    padded(&member.user.name) == padded(name)
}

pub fn rename(db: &Db, member: MemberId, name: &str) -> Result<()> {
    db.execute("UPDATE names SET name = ?2 WHERE member = ?1 AND name <> ?2", params![member, padded(name)])
}

/// A member, and the scope that they are a member of.
#[derive(Clone, Copy, Debug)]
pub struct Membership {
    pub member: MemberId,
    pub scope: Scope,
    /// Whether they have finished a game or tried a puzzle there.
    pub has_played: bool,
}

pub fn memberships(db: &Db, person: PersonId) -> Result<Vec<Membership>> {
    db.rows("SELECT id, server, has_played FROM members WHERE person = ?", [person], |row| {
        Ok(Membership { member: row.get("id")?, scope: row.get("server")?, has_played: row.get("has_played")? })
    })
}

pub fn scope_of(db: &Db, member: MemberId) -> Result<Option<Scope>> {
    db.optional_value("SELECT server FROM members WHERE id = ?", [member])
}

pub fn has_played(db: &Db, member: MemberId) -> Result<bool> {
    db.value("SELECT has_played FROM members WHERE id = ?", [member])
}

pub fn mark_played(db: &Db, member: MemberId) -> Result<()> {
    db.execute("UPDATE members SET has_played = 1 WHERE id = ?", [member])
}
