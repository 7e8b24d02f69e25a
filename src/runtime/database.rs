//! The database's threads, each with a connection of its own.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::mpsc;
use std::time::Duration;

use tokio::sync::oneshot;
use tracing::Span;

use super::pool::give_way_to_moves;
use crate::app::DatabaseUse;
use crate::store::{Db, Store, StoreError, WalCut, WalState};

/// The bot's own readers use the log too, but only for moments.
const TRIES_TO_CUT_WAL: u32 = 10;
const BETWEEN_TRIES: Duration = Duration::from_millis(50);
/// In bytes. The file system frees this much in less time than a move takes.
const WAL_PIECE: u64 = 2 << 20;

pub struct Database {
    /// Every change takes its turn here.
    pub writer: StoreThread,
    pub reader: StoreThread,
    /// Runs at low priority, so that a long report takes no core from a move.
    reports: StoreThread,
    /// Waits for the disk, so that the others need not.
    checkpoints: StoreThread,
}

impl Database {
    pub fn new(store: Store) -> Result<Self, StoreError> {
        Ok(Self {
            reader: StoreThread::spawn(store.reader()?),
            reports: StoreThread::spawn_at_low_priority(store.reader()?),
            checkpoints: StoreThread::spawn(store.reader()?),
            writer: StoreThread::spawn(store),
        })
    }

    pub fn for_use(&self, needed: DatabaseUse) -> &StoreThread {
        match needed {
            DatabaseUse::Write => &self.writer,
            DatabaseUse::Read => &self.reader,
            DatabaseUse::Report => &self.reports,
        }
    }

    /// Gives nothing if it failed, which is logged.
    pub async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        self.writer.run_logged(|store| store.write(work)).await
    }

    /// As [`Database::write`], with no lock.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Db) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        self.reader.run_logged(|store| store.read(work)).await
    }

    pub async fn checkpoint(&self) {
        self.checkpoints.run_logged(Store::checkpoint).await;
    }

    /// It goes a piece at a time, and other changes take their turns in between.
    pub async fn empty_wal(&self) -> WalState {
        let length = self.checkpoints.run(|store| store.wal_length()).await.unwrap_or_default();
        for pieces_left in (0..=length / WAL_PIECE).rev() {
            if self.cut_wal(pieces_left * WAL_PIECE).await == WalCut::Blocked {
                return WalState::InUse;
            }
        }
        WalState::Empty
    }

    async fn cut_wal(&self, length: u64) -> WalCut {
        for _ in 0..TRIES_TO_CUT_WAL {
            // Most of the copying is done without the write lock.
            self.checkpoint().await;
            if self.writer.run_logged(move |store| store.cut_wal(length)).await == Some(WalCut::Made) {
                return WalCut::Made;
            }
            tokio::time::sleep(BETWEEN_TRIES).await;
        }
        WalCut::Blocked
    }
}

type Work = Box<dyn FnOnce(&mut Store) + Send>;

/// It ends when this is dropped.
pub struct StoreThread(mpsc::Sender<Work>);

impl StoreThread {
    fn spawn(mut store: Store) -> Self {
        let (sender, queue) = mpsc::channel::<Work>();
        std::thread::spawn(move || {
            for work in queue {
                // A panic rolls its transaction back, and costs only its own request.
                catch_unwind(AssertUnwindSafe(|| work(&mut store))).ok();
            }
        });
        Self(sender)
    }

    fn spawn_at_low_priority(store: Store) -> Self {
        let thread = Self::spawn(store);
        thread.0.send(Box::new(|_| give_way_to_moves())).ok();
        thread
    }

    /// Gives nothing if `work` panicked.
    pub async fn run<T: Send + 'static>(&self, work: impl FnOnce(&mut Store) -> T + Send + 'static) -> Option<T> {
        let (sender, result) = oneshot::channel();
        let span = Span::current();
        let work = move |store: &mut Store| {
            let value = span.in_scope(|| work(store));
            sender.send(value).ok();
        };
        self.0.send(Box::new(work)).ok()?;
        result.await.ok()
    }

    async fn run_logged<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Store) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        self.run(work).await?.inspect_err(|error| tracing::error!("{error}")).ok()
    }
}
