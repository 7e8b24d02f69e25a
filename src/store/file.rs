//! The database as a file: opening, checking, upgrading and copying it.

use std::path::Path;
use std::time::Duration;

use rusqlite::{Connection, OpenFlags};
use rusqlite_migration::{M, Migrations};

use super::{Result, Store, StoreError};

/// Append only: a released migration is never edited.
pub(super) const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/01-games.sql")),
    M::up(include_str!("migrations/02-server-life.sql")),
    M::up(include_str!("migrations/03-study.sql")),
];
/// How long to wait for another program's lock, well inside Discord's three seconds.
const BUSY_TIMEOUT: Duration = Duration::from_secs(1);

/// Reads every page, and writes nothing.
fn inspect(connection: &Connection) -> Result<()> {
    connection.busy_timeout(BUSY_TIMEOUT)?;
    if connection.pragma_query_value(None, "user_version", |row| row.get::<_, i64>(0))? > MIGRATIONS.len() as i64 {
        return Err(StoreError::TooNew);
    }
    let verdict: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if verdict == "ok" { Ok(()) } else { Err(StoreError::Damaged(verdict.replace('\n', " "))) }
}

fn open_sound(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    inspect(&connection).map(|()| connection)
}

impl Store {
    /// Opens the database, creating or upgrading it as needed.
    pub fn open(path: &Path) -> Result<Self> {
        Self::prepare(Connection::open(path)?)
    }

    pub fn in_memory() -> Result<Self> {
        Self::prepare(Connection::open_in_memory()?)
    }

    fn prepare(mut connection: Connection) -> Result<Self> {
        inspect(&connection)?;
        connection.set_prepared_statement_cache_capacity(128);
        // NORMAL loses nothing if the process is killed, and at most the last moments in a power cut.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA foreign_keys = ON;
             PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY;",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(&mut connection)?;
        // Fails now, rather than at somebody's first move, if the file cannot be written.
        connection.execute("UPDATE upkeep SET needs_scrub = needs_scrub", [])?;
        Ok(Self { connection })
    }

    /// Checks an existing database without changing it, even while the bot runs.
    pub fn check(path: &Path) -> Result<()> {
        open_sound(path).map(drop)
    }

    /// Writes a consistent copy to `target`, which must be empty or absent, even while the bot runs.
    pub fn copy(path: &Path, target: &Path) -> Result<()> {
        Ok(open_sound(path)?.execute("VACUUM INTO ?", [target.to_string_lossy()]).map(drop)?)
    }
}
