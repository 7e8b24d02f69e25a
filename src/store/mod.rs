//! All SQL, and the migrations.

mod challenges;
mod clocks;
mod columns;
mod exercises;
mod fault;
mod file;
mod games;
mod history;
mod members;
mod privacy;
mod reviews;
mod settings;
mod standings;
#[cfg(test)]
mod tests;

use rusqlite::types::FromSql;
use rusqlite::{Connection, OptionalExtension, Params, Row, Transaction, TransactionBehavior};

pub use self::fault::StoreError;
pub use self::history::PastGame;
pub use self::reviews::StoredReview;
pub use self::standings::MeritTable;

type Result<T> = std::result::Result<T, StoreError>;

pub struct Store {
    connection: Connection,
}

impl Store {
    /// Wipes what deletions have left in the file, if any have.
    pub fn scrub(&mut self) -> Result<()> {
        privacy::scrub(&mut self.connection)
    }

    /// Runs `work` in one transaction, which is committed only if it succeeds.
    pub fn transact<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let db =
            Db(self.connection.transaction_with_behavior(TransactionBehavior::Immediate).map_err(StoreError::from)?);
        let value = work(&db)?;
        db.0.commit().map_err(StoreError::from)?;
        Ok(value)
    }
}

/// An open transaction.
pub struct Db<'a>(Transaction<'a>);

impl Db<'_> {
    /// Returns how many rows changed.
    fn execute(&self, sql: &str, params: impl Params) -> Result<usize> {
        Ok(self.0.prepare_cached(sql)?.execute(params)?)
    }

    fn row<T>(
        &self,
        sql: &str,
        params: impl Params,
        read: impl FnOnce(&Row) -> rusqlite::Result<T>,
    ) -> Result<Option<T>> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, read).optional()?)
    }

    fn rows<T>(&self, sql: &str, params: impl Params, read: impl FnMut(&Row) -> rusqlite::Result<T>) -> Result<Vec<T>> {
        Ok(self.0.prepare_cached(sql)?.query_map(params, read)?.collect::<rusqlite::Result<_>>()?)
    }

    /// The first column of a query that always gives a row.
    fn value<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<T> {
        Ok(self.0.prepare_cached(sql)?.query_row(params, |row| row.get(0))?)
    }

    fn values<T: FromSql>(&self, sql: &str, params: impl Params) -> Result<Vec<T>> {
        self.rows(sql, params, |row| row.get(0))
    }
}
