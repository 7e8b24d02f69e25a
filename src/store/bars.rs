//! Who may start no game in a server. They are known by their fingerprints, so deleting their data lifts no bar.

use rusqlite::params;

use super::error::Result;
use super::fingerprints::fingerprint;
use super::transaction::Db;
use crate::model::{Scope, UserId};

pub fn is_barred(db: &Db, scope: Scope, user: UserId) -> Result<bool> {
    let Scope::Server(server) = scope else { return Ok(false) };
    let sql = "SELECT EXISTS (SELECT 1 FROM bars WHERE server = ? AND fingerprint = ?)";
    db.value(sql, params![scope, fingerprint(db, server, user)?])
}

pub fn set_barred(db: &Db, scope: Scope, user: UserId, is_barred: bool) -> Result<()> {
    let Scope::Server(server) = scope else { return Ok(()) };
    let sql = match is_barred {
        true => "REPLACE INTO bars VALUES (?, ?)",
        false => "DELETE FROM bars WHERE server = ? AND fingerprint = ?",
    };
    db.execute(sql, params![scope, fingerprint(db, server, user)?])
}
