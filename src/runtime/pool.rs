//! The threads on which Razana thinks.

use std::collections::{HashSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::Duration;

use parking_lot::{Condvar, Mutex};
use thread_priority::ThreadPriority;
use tokio::sync::{oneshot, watch};

use crate::app::protocol::{Continuation, Job, JobKind, Worker};
use crate::endgames::Endgames;
use crate::engine::Engine;
use crate::text::Phrase;

/// With the time to show it, her turn then comes within about two seconds.
const FULL_TIME: Duration = Duration::from_millis(1500);
/// Past these, a job that somebody asked for is refused. Her turns are not: there is one for each game.
const MOST_WAITING_FOR_ADVICE: usize = 200;
const MOST_WAITING_TO_STUDY: usize = 20;
/// From 0 to 99. The very lowest would leave her no time at all on a busy host.
const LOW_PRIORITY: u8 = 25;

/// Lowers this thread's priority. Where the system refuses, it merely shares the cores.
pub fn give_way_to_moves() {
    if let Ok(low) = LOW_PRIORITY.try_into() {
        ThreadPriority::Crossplatform(low).set_for_current().ok();
    }
}

type Progress = watch::Sender<Option<Phrase>>;

#[derive(Debug, PartialEq, Eq)]
pub enum NotDone {
    /// The same turn, or another job of the same kind for the same person, is under way.
    Duplicate,
    QueueFull,
    Panicked,
    Stopped,
}

/// Its threads end when it is stopped or dropped.
pub struct Pool(Arc<Queue>);

#[derive(Default)]
struct Queue {
    jobs: Mutex<Jobs>,
    changed: Condvar,
    threads: usize,
    stop: AtomicBool,
}

#[derive(Default)]
struct Jobs {
    waiting: VecDeque<WaitingJob>,
    /// Those waiting and those running.
    unfinished: HashSet<JobKind>,
}

impl Jobs {
    /// How many are waiting that do not give way. They come first.
    fn urgent(&self) -> usize {
        self.waiting.partition_point(|waiting| !waiting.gives_way())
    }
}

struct WaitingJob {
    job: Job<Continuation>,
    progress: Progress,
    /// Dropped unused if the pool stops.
    result: oneshot::Sender<Result<Continuation, NotDone>>,
}

impl WaitingJob {
    fn gives_way(&self) -> bool {
        matches!(self.job.kind, JobKind::Analysis(_))
    }
}

impl Pool {
    pub fn new(threads: usize, endgames: &Arc<Endgames>) -> Self {
        let queue = Arc::new(Queue { threads, ..Queue::default() });
        for _ in 0..threads {
            let queue = queue.clone();
            let endgames = endgames.clone();
            std::thread::spawn(move || queue.serve(&endgames));
        }
        Self(queue)
    }

    pub async fn run(&self, job: Job<Continuation>, progress: Progress) -> Result<Continuation, NotDone> {
        let (sender, result) = oneshot::channel();
        self.0.submit(WaitingJob { job, progress, result: sender })?;
        result.await.unwrap_or(Err(NotDone::Stopped))
    }

    /// How many jobs are waiting. Nothing once the pool has stopped.
    pub fn waiting(&self) -> Option<usize> {
        (!self.0.stop.load(Relaxed)).then(|| self.0.jobs.lock().waiting.len())
    }

    pub fn stop(&self) {
        let mut jobs = self.0.jobs.lock();
        self.0.stop.store(true, Relaxed);
        jobs.waiting.clear();
        self.0.changed.notify_all();
    }
}

impl Drop for Pool {
    fn drop(&mut self) {
        self.stop();
    }
}

impl Queue {
    fn submit(&self, new: WaitingJob) -> Result<(), NotDone> {
        let most_waiting = match new.job.kind {
            JobKind::RazanaTurn(..) => usize::MAX,
            JobKind::Advice(_) | JobKind::Analysis(_) => MOST_WAITING_FOR_ADVICE,
            JobKind::Study(_) => MOST_WAITING_TO_STUDY,
        };
        let mut jobs = self.jobs.lock();
        if self.stop.load(Relaxed) {
            return Err(NotDone::Stopped);
        }
        if jobs.waiting.len() >= most_waiting {
            return Err(NotDone::QueueFull);
        }
        if !jobs.unfinished.insert(new.job.kind) {
            return Err(NotDone::Duplicate);
        }
        let place = if new.gives_way() { jobs.waiting.len() } else { jobs.urgent() };
        jobs.waiting.insert(place, new);
        self.changed.notify_one();
        Ok(())
    }

    /// Waits for a job, and gives it with the time that it may take. Gives nothing once the pool has stopped.
    fn next(&self) -> Option<(WaitingJob, Duration)> {
        let mut jobs = self.jobs.lock();
        self.changed.wait_while(&mut jobs, |jobs| jobs.waiting.is_empty() && !self.stop.load(Relaxed));
        let next = jobs.waiting.pop_front()?;
        // Those who are waiting share the time that one search would have.
        let sharers = 1 + jobs.urgent() / self.threads;
        Some((next, FULL_TIME / sharers as u32))
    }

    fn serve(&self, endgames: &Arc<Endgames>) {
        give_way_to_moves();
        // Made at the first job, and again after a panic, which may have left it in any state.
        let mut kept_engine = None;
        while let Some((WaitingJob { job, progress, result }, time)) = self.next() {
            let kind = job.kind;
            let engine = kept_engine.get_or_insert_with(|| Engine::new(endgames.clone()));
            let report = |words| {
                progress.send_replace(Some(words));
            };
            let mut worker = Worker { engine, time, stop: &self.stop, progress: &report };
            let done = catch_unwind(AssertUnwindSafe(|| job.run(&mut worker)));
            self.jobs.lock().unfinished.remove(&kind);
            if self.stop.load(Relaxed) {
                return;
            }
            if done.is_err() {
                kept_engine = None;
            }
            result.send(done.map_err(|_| NotDone::Panicked)).ok();
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::{GameId, PersonId, Revision, UserId};

    fn study(user: u64, work: fn()) -> Job<Continuation> {
        Job::new(JobKind::Study(UserId(user)), move |_| {
            work();
            Continuation::new(|_| Ok(Vec::new()))
        })
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_job() {
        let pool = Pool::new(1, &Arc::default());
        let failed = pool.run(study(1, || panic!("a fault in the search")), Progress::default()).await;
        assert_eq!(failed.err(), Some(NotDone::Panicked));
        assert!(pool.run(study(1, || {}), Progress::default()).await.is_ok());
    }

    #[test]
    fn an_analysis_neither_delays_razanas_turn_nor_shortens_it() {
        let queue = Queue { threads: 1, ..Queue::default() };
        let her_turn = JobKind::RazanaTurn(GameId(1), Revision(1));
        for kind in [JobKind::Analysis(PersonId(1)), JobKind::Analysis(PersonId(2)), her_turn] {
            let job = Job::new(kind, |_| Continuation::new(|_| Ok(Vec::new())));
            queue.submit(WaitingJob { job, progress: Progress::default(), result: oneshot::channel().0 }).unwrap();
        }
        assert!(queue.next().is_some_and(|(first, time)| first.job.kind == her_turn && time == FULL_TIME));
    }

    #[test]
    fn the_queue_takes_one_job_from_each_person_and_has_an_end() {
        let queue = Queue::default();
        let refusal = |user| {
            let (result, _) = oneshot::channel();
            queue.submit(WaitingJob { job: study(user, || {}), progress: Progress::default(), result }).err()
        };
        assert_eq!([refusal(0), refusal(0)], [None, Some(NotDone::Duplicate)]);
        assert_eq!((1..).position(|user| refusal(user) == Some(NotDone::QueueFull)), Some(MOST_WAITING_TO_STUDY - 1));
    }
}
