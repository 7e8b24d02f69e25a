//! Knowing a player who deletes their data and comes back, without keeping their id.
//!
//! A fingerprint is 32 bits of a keyed hash of the server and the user. That is enough to tell a
//! server's players apart, and too little to work an id out from.

use ring::hmac;
use rusqlite::params;

use super::error::Result;
use super::transaction::Db;
use crate::model::{OpponentId, Scope, ServerId, UserId};

pub(super) fn fingerprint(db: &Db, server: ServerId, user: UserId) -> Result<u32> {
    let key: Vec<u8> = db.value("SELECT fingerprint_key FROM upkeep", [])?;
    let key = hmac::Key::new(hmac::HMAC_SHA256, &key);
    let hash = hmac::sign(&key, format!("{server}:{user}").as_bytes());
    let first_bytes = hash.as_ref().first_chunk().expect("SHA-256 gives 32 bytes");
    Ok(u32::from_be_bytes(*first_bytes))
}

pub fn keep(db: &Db, server: ServerId, user: UserId, counts_as: OpponentId) -> Result<()> {
    let fingerprint = fingerprint(db, server, user)?;
    db.execute("REPLACE INTO fingerprints VALUES (?, ?, ?)", params![Scope::Server(server), fingerprint, counts_as])
}

pub(super) fn recognise(db: &Db, scope: Scope, user: UserId) -> Result<Option<OpponentId>> {
    let Scope::Server(server) = scope else { return Ok(None) };
    let sql = "SELECT counts_as FROM fingerprints WHERE server = ? AND fingerprint = ?";
    db.optional_value(sql, params![scope, fingerprint(db, server, user)?])
}

pub fn of_server(db: &Db, scope: Scope) -> Result<Vec<OpponentId>> {
    db.values("SELECT counts_as FROM fingerprints WHERE server = ?", [scope])
}

/// If the player has come back, they are no longer tied to who they were.
pub fn delete(db: &Db, counts_as: OpponentId) -> Result<()> {
    db.execute("UPDATE members SET counts_as = NULL WHERE counts_as = ?", [counts_as])?;
    db.execute("DELETE FROM fingerprints WHERE counts_as = ?", [counts_as])
}
