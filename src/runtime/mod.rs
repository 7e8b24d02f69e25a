//! Runs the use cases for any front end: the database's threads, the searches, the timers, the outbox and the effect loop.
//!
//! A front end turns what a user did into a [`Request`], and calls [`Runtime::serve`] with something that
//! can show messages, a [`Frontend`]. Discord, the terminal and the tests differ in nothing else.

mod background;
mod clock;
mod database;
mod delivery;
mod frontend;
mod journal;
mod locks;
mod outbox;
mod pool;
mod removing;
mod showing;
mod unfolding;

use std::sync::Arc;
use std::sync::atomic::AtomicBool;
use std::time::Instant;

use parking_lot::Mutex;
use tokio::sync::{RwLock, Semaphore};
use tracing::Instrument;
use tracing::field::Empty;

pub use self::clock::Clock;
use self::clock::SteadyClock;
use self::database::Database;
use self::delivery::Delivery;
pub use self::frontend::{Arrival, Extent, Frontend};
pub use self::journal::Journal;
use self::locks::ViewLocks;
use self::pool::Pool;
pub use self::unfolding::Tempo;
use crate::app::protocol::{Addressee, Disposition, Handled, Input, Reply, Request};
use crate::app::{self, Context, Moment};
use crate::endgames::Endgames;
use crate::store::{Store, StoreError};

const MOST_SEARCH_THREADS: usize = 8;

/// What a runtime is made from.
pub struct RuntimeSetup {
    pub store: Store,
    pub endgames: Arc<Endgames>,
    pub clock: Arc<dyn Clock>,
    pub rng: fastrand::Rng,
    pub tempo: Tempo,
}

impl RuntimeSetup {
    /// With the system's clock, true luck and no pause.
    pub fn new(store: Store, endgames: Arc<Endgames>) -> Self {
        Self {
            store,
            endgames,
            clock: Arc::new(SteadyClock::default()),
            rng: fastrand::Rng::new(),
            tempo: Tempo::default(),
        }
    }
}

pub struct Runtime {
    database: Database,
    searches: Pool,
    /// Reviews and replays have a thread of their own, so that no live game waits for one.
    studies: Pool,
    locks: ViewLocks,
    /// Read-locked by each delivery that has a progress line up, so that stopping can wait for them.
    progress_lines: RwLock<()>,
    clock: Arc<dyn Clock>,
    /// Set while time has been given back and the boards' deadlines have not been looked at since.
    deadlines_have_moved: AtomicBool,
    rng: Mutex<fastrand::Rng>,
    tempo: Tempo,
    unfoldings: Semaphore,
}

impl Runtime {
    pub fn new(setup: RuntimeSetup) -> Result<Self, StoreError> {
        // One core is left for everything else.
        let cores = std::thread::available_parallelism().map_or(1, usize::from);
        let search_threads = (cores - 1).clamp(1, MOST_SEARCH_THREADS);
        Ok(Self {
            database: Database::new(setup.store)?,
            searches: Pool::new(search_threads, &setup.endgames),
            studies: Pool::new(1, &setup.endgames),
            locks: ViewLocks::default(),
            progress_lines: RwLock::default(),
            clock: setup.clock,
            deadlines_have_moved: AtomicBool::new(false),
            rng: setup.rng.into(),
            tempo: setup.tempo,
            unfoldings: Semaphore::new(unfolding::MOST_AT_ONCE),
        })
    }

    /// Answers a request to the end, and logs how it went.
    pub async fn serve(&self, request: Request, frontend: &mut impl Frontend) {
        let span = tracing::info_span!("request", command = request.input.name(), game = Empty);
        // There is one for every key that is typed.
        let is_routine = matches!(request.input, Input::Suggest(..));
        let began = Instant::now();
        let work = async {
            let reply = frontend.wait(self.handle(request)).await;
            let outcome = self.deliver(reply, frontend).await;
            if !is_routine || outcome == Disposition::Failed {
                tracing::info!(%outcome, ms = began.elapsed().as_millis());
            }
        };
        work.instrument(span).await;
    }

    /// Runs a request's transaction. Nothing is shown until the reply is delivered.
    pub async fn handle(&self, request: Request) -> Reply {
        let addressee = Addressee::from(request.locale);
        let moment = self.moment();
        let thread = self.database.for_use(app::database_use(&request.input));
        let reply = thread.run(move |store| app::handle(store, moment(), &request)).await;
        reply.unwrap_or_else(|| Reply::apology(addressee))
    }

    /// Runs a use case that has no caller, such as a timer's or a job's continuation, in a transaction of its own.
    pub async fn transact(
        &self,
        addressee: Addressee,
        work: impl FnOnce(&Context) -> Handled + Send + 'static,
    ) -> Reply {
        let moment = self.moment();
        let reply =
            self.database.writer.run(move |store| Reply::new(addressee, app::transact(store, moment(), work))).await;
        reply.unwrap_or_else(|| Reply::apology(addressee))
    }

    /// Carries out a reply's effects, and those that follow from them.
    pub async fn deliver(&self, reply: Reply, frontend: &mut impl Frontend) -> Disposition {
        Delivery::new(self, frontend, reply).run().await
    }

    /// Ends every search, and waits until each progress line has been made to say so.
    /// What the searches had found is dropped, so that no hasty turn is played.
    pub async fn stop(&self) {
        self.searches.stop();
        self.studies.stop();
        drop(self.progress_lines.write().await);
    }

    /// For work that nobody is waiting to hear about. Gives nothing if it failed, which is logged.
    async fn write<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Context) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        let moment = self.moment();
        self.database.write(|db| work(&Context::new(db, moment()))).await
    }

    /// As [`Runtime::write`], with no lock.
    pub async fn read<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Context) -> Result<T, StoreError> + Send + 'static,
    ) -> Option<T> {
        let moment = self.moment();
        self.database.read(|db| work(&Context::new(db, moment()))).await
    }

    /// The clock is read when the transaction starts, and not while it waits its turn.
    fn moment(&self) -> impl FnOnce() -> Moment + Send + use<> {
        let clock = self.clock.clone();
        let rng = self.rng.lock().fork();
        move || Moment { now: clock.now(), rng }
    }
}
