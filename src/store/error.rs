//! What can go wrong with the database, in words that tell an operator what to do.

use rusqlite::ErrorCode;

pub(super) type Result<T> = std::result::Result<T, StoreError>;

#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("the database was written by a newer version of fanorona, and is left as it is; upgrade fanorona")]
    TooNew,
    #[error("the database is damaged ({0}), and is left as it is; restore a backup")]
    Damaged(String),
    #[error("{0}{advice}", advice = advice(.0))]
    Sqlite(rusqlite::Error),
    #[error("the database could not be upgraded, and is left as it was: {0}")]
    Migration(rusqlite_migration::Error),
    #[error("{0}; check that the data folder and its files can be written, and belong to this user")]
    File(#[from] std::io::Error),
}

fn advice(error: &rusqlite::Error) -> &'static str {
    match error.sqlite_error_code() {
        Some(ErrorCode::DiskFull | ErrorCode::SystemIoFailure) => "; check that the disk is not full",
        Some(ErrorCode::ReadOnly | ErrorCode::CannotOpen | ErrorCode::PermissionDenied) => {
            "; check that the data folder and its files can be written"
        }
        Some(ErrorCode::DatabaseBusy | ErrorCode::DatabaseLocked) => "; close the other program that is writing to it",
        _ => "",
    }
}

impl From<rusqlite::Error> for StoreError {
    fn from(error: rusqlite::Error) -> Self {
        match error.sqlite_error_code() {
            Some(ErrorCode::DatabaseCorrupt | ErrorCode::NotADatabase) => Self::Damaged(error.to_string()),
            _ => Self::Sqlite(error),
        }
    }
}

impl From<rusqlite_migration::Error> for StoreError {
    fn from(error: rusqlite_migration::Error) -> Self {
        match error {
            rusqlite_migration::Error::RusqliteError { err, .. } => err.into(),
            other => Self::Migration(other),
        }
    }
}
