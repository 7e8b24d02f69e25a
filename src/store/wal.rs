//! The write-ahead log: copying it into the database's file, and cutting it short.

use std::fs;
use std::time::Duration;

use super::error::Result;
use super::file::{BUSY_TIMEOUT, Store};

/// Whether the log still holds old versions of pages.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalState {
    Empty,
    /// Somebody is reading from it.
    InUse,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WalCut {
    Made,
    /// By a reader, which is not waited for.
    Blocked,
}

impl Store {
    /// Copies as much of the log into the file as it can without holding anybody up.
    pub fn checkpoint(&mut self) -> Result<()> {
        Ok(self.connection.query_row("PRAGMA wal_checkpoint(PASSIVE)", [], |_| Ok(()))?)
    }

    /// In bytes. A database in memory has no log.
    pub fn wal_length(&self) -> u64 {
        let mut path = self.location.clone().into_os_string();
        path.push("-wal");
        fs::metadata(path).map_or(0, |metadata| metadata.len())
    }

    /// Copies the whole log into the file, and cuts it to `length` bytes. It takes the longer the more is cut off.
    pub fn cut_wal(&mut self, length: u64) -> Result<WalCut> {
        if length == 0 {
            return self.checkpoint_all("PRAGMA wal_checkpoint(TRUNCATE)");
        }
        if self.checkpoint_all("PRAGMA wal_checkpoint(RESTART)")? == WalCut::Blocked {
            return Ok(WalCut::Blocked);
        }
        // SQLite applies the limit at the next commit. An UPDATE that changes nothing would write no page.
        let schema: u32 = self.connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
        self.connection.execute_batch(&format!("PRAGMA journal_size_limit = {length}"))?;
        let committed = self.connection.pragma_update(None, "user_version", schema);
        self.connection.execute_batch("PRAGMA journal_size_limit = -1")?;
        committed?;
        Ok(WalCut::Made)
    }

    fn checkpoint_all(&mut self, sql: &str) -> Result<WalCut> {
        self.connection.busy_timeout(Duration::ZERO)?;
        let was_blocked = self.connection.query_row(sql, [], |row| row.get(0));
        self.connection.busy_timeout(BUSY_TIMEOUT)?;
        Ok(if was_blocked? { WalCut::Blocked } else { WalCut::Made })
    }
}
