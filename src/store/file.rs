//! The database as a file: opening, checking, upgrading and copying it.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::time::Duration;

use rusqlite::{Connection, OpenFlags, TransactionBehavior};
use rusqlite_migration::{M, Migrations};

use super::error::{Result, StoreError};
use super::transaction::Db;

/// Append only: a released migration is never edited.
pub(super) const MIGRATIONS: &[M] = &[
    M::up(include_str!("migrations/01-games.sql")),
    M::up(include_str!("migrations/02-server-life.sql")),
    M::up(include_str!("migrations/03-study.sql")),
    M::up(include_str!("migrations/04-people-views-timers.sql")).foreign_key_check(),
    M::up(include_str!("migrations/05-lines-and-analysis.sql")),
    M::up(include_str!("migrations/06-club-life.sql")),
    M::up(include_str!("migrations/07-tournaments.sql")),
];
/// How long to wait for another program's lock, well inside the time that a user will wait for an answer.
pub(super) const BUSY_TIMEOUT: Duration = Duration::from_secs(1);
const CACHED_STATEMENTS: usize = 260;

/// One connection to the database.
pub struct Store {
    pub(super) connection: Connection,
    pub(super) location: PathBuf,
}

impl Store {
    /// Opens the database, creating or upgrading it as needed.
    pub fn open(path: &Path) -> Result<Self> {
        #[cfg(unix)]
        make_private(path)?;
        Self::prepare(path.to_owned())
    }

    /// A database that lasts as long as any connection to it.
    pub fn in_memory() -> Result<Self> {
        static MADE: AtomicU64 = AtomicU64::new(0);
        Self::prepare(format!("file:/{}?vfs=memdb", MADE.fetch_add(1, Relaxed)).into())
    }

    fn connect(location: PathBuf) -> Result<Self> {
        let connection = Connection::open(&location)?;
        connection.busy_timeout(BUSY_TIMEOUT)?;
        connection.set_prepared_statement_cache_capacity(CACHED_STATEMENTS);
        Ok(Self { connection, location })
    }

    fn prepare(location: PathBuf) -> Result<Self> {
        let mut store = Self::connect(location)?;
        let connection = &mut store.connection;
        inspect(connection)?;
        // NORMAL loses nothing if the process is killed, and at most the last moments in a power cut.
        // A checkpoint waits for the disk, so the writer makes one only if `checkpoint` has fallen far behind.
        connection.execute_batch(
            "PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL; PRAGMA wal_autocheckpoint = 10000;
             PRAGMA secure_delete = ON; PRAGMA temp_store = MEMORY; PRAGMA foreign_keys = OFF;",
        )?;
        Migrations::from_slice(MIGRATIONS).to_latest(connection)?;
        connection.pragma_update(None, "foreign_keys", true)?;
        // Fails now, rather than at somebody's first move, if the file cannot be written.
        connection.execute("UPDATE upkeep SET alive_at = alive_at", [])?;
        // A migration, or a deletion that was cut short, may have left old pages there.
        store.cut_wal(0)?;
        Ok(store)
    }

    /// Another connection, which cannot change any row.
    pub fn reader(&self) -> Result<Self> {
        let reader = Self::connect(self.location.clone())?;
        reader
            .connection
            .execute_batch("PRAGMA query_only = ON; PRAGMA synchronous = NORMAL; PRAGMA temp_store = MEMORY;")?;
        Ok(reader)
    }

    /// Runs `work` with the write lock, and commits only if it succeeds.
    pub fn write<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transact(TransactionBehavior::Immediate, work)
    }

    /// Runs `work` on a snapshot, with no lock that a writer would wait for.
    pub fn read<T, E: From<StoreError>>(
        &mut self,
        work: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        self.transact(TransactionBehavior::Deferred, work)
    }

    fn transact<T, E: From<StoreError>>(
        &mut self,
        behavior: TransactionBehavior,
        work: impl FnOnce(&Db) -> std::result::Result<T, E>,
    ) -> std::result::Result<T, E> {
        let db = Db(self.connection.transaction_with_behavior(behavior).map_err(StoreError::from)?);
        let value = work(&db)?;
        db.0.commit().map_err(StoreError::from)?;
        Ok(value)
    }

    /// Checks an existing database without changing it, even while the bot runs.
    pub fn check(path: &Path) -> Result<()> {
        inspect(&open_read_only(path)?)
    }
}

/// A copy of the database that is about to be made, even while the bot runs.
pub struct Backup(Connection);

impl Backup {
    pub fn of(path: &Path) -> Result<Self> {
        let connection = open_read_only(path)?;
        // The copy inherits this, and so has no stray copies of rows in its free space either.
        connection.pragma_update(None, "secure_delete", true)?;
        Ok(Self(connection))
    }

    /// `target` must be empty or absent.
    pub fn write_to(self, target: &Path) -> Result<()> {
        inspect(&self.0)?;
        self.0.execute("VACUUM INTO ?", [target.to_string_lossy()])?;
        Ok(())
    }

    /// Gives a way to make the statement that [`Backup::write_to`] is running fail, from another thread.
    pub fn interrupter(&self) -> impl Fn() + Send + use<> {
        let handle = self.0.get_interrupt_handle();
        move || handle.interrupt()
    }
}

fn open_read_only(path: &Path) -> Result<Connection> {
    let connection = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    connection.busy_timeout(BUSY_TIMEOUT)?;
    Ok(connection)
}

/// Reads every page, and writes nothing.
fn inspect(connection: &Connection) -> Result<()> {
    let schema: u32 = connection.pragma_query_value(None, "user_version", |row| row.get(0))?;
    if schema as usize > MIGRATIONS.len() {
        return Err(StoreError::TooNew);
    }
    let finding: String = connection.query_row("PRAGMA quick_check(1)", [], |row| row.get(0))?;
    if finding == "ok" { Ok(()) } else { Err(StoreError::Damaged(finding.replace('\n', " "))) }
}

/// Lets only its owner read the database. SQLite gives a new log the mode of the database itself.
#[cfg(unix)]
fn make_private(path: &Path) -> std::io::Result<()> {
    use std::fs::{self, File, Permissions};
    use std::os::unix::fs::{OpenOptionsExt, PermissionsExt};

    const OWNER_ONLY: u32 = 0o600;
    if !path.exists() {
        File::options().create_new(true).write(true).mode(OWNER_ONLY).open(path)?;
    }
    for suffix in ["", "-wal", "-shm"] {
        let mut file = path.as_os_str().to_owned();
        file.push(suffix);
        let Ok(metadata) = fs::metadata(&file) else { continue };
        let mode = metadata.permissions().mode();
        if mode & 0o077 != 0
            && let Err(error) = fs::set_permissions(&file, Permissions::from_mode(mode & OWNER_ONLY))
        {
            tracing::warn!("other users can read {}, and that could not be changed: {error}", file.display());
        }
    }
    Ok(())
}
