//! The members who want a ping when somebody is looking for a game.

use rusqlite::params;

use super::error::Result;
use super::people;
use super::transaction::Db;
use crate::model::{ChallengeDetails, ChallengeId, MemberId, Scope, Timestamp, User};

pub fn is_one(db: &Db, member: MemberId) -> Result<bool> {
    db.value("SELECT EXISTS (SELECT 1 FROM lookouts WHERE member = ?)", [member])
}

pub fn add(db: &Db, scope: Scope, member: MemberId) -> Result<()> {
    db.execute("INSERT OR IGNORE INTO lookouts (member, server) VALUES (?, ?)", params![member, scope])
}

pub fn delete(db: &Db, member: MemberId) -> Result<()> {
    db.execute("DELETE FROM lookouts WHERE member = ?", [member])
}

/// Those of the challenge's server who have not been called since then, but for its maker. The longest rested first.
pub fn rested(db: &Db, details: &ChallengeDetails, since: Timestamp, most: u32) -> Result<Vec<MemberId>> {
    db.values(
        "SELECT member FROM lookouts WHERE server = ? AND called_at <= ? AND member <> ? ORDER BY called_at LIMIT ?",
        params![details.place.scope, since, details.challenger, most],
    )
}

pub fn call(db: &Db, member: MemberId, challenge: ChallengeId, now: Timestamp) -> Result<()> {
    db.execute("UPDATE lookouts SET challenge = ?, called_at = ? WHERE member = ?", params![challenge, now, member])
}

pub fn called_for(db: &Db, challenge: ChallengeId) -> Result<Vec<User>> {
    let mut users = Vec::new();
    for member in db.values("SELECT member FROM lookouts WHERE challenge = ? ORDER BY member", [challenge])? {
        users.extend(people::member(db, member)?.map(|member| member.user));
    }
    Ok(users)
}
