//! The threads on which Razana thinks.

use std::collections::{HashSet, VecDeque};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::{Condvar, Mutex};
use thread_priority::ThreadPriority;
use tokio::sync::{oneshot, watch};

use crate::app::{Job, JobKind, Sequel, Thinker};
use crate::engine::Engine;
use crate::text::Phrase;

/// Past these, a job that somebody asked for is refused. Her turns are not: there is one for each game.
const MOST_WAITING_FOR_ADVICE: usize = 200;
const MOST_WAITING_TO_STUDY: usize = 20;
/// From 0 to 99. The very lowest would leave her no time at all on a busy host.
const LOW_PRIORITY: u8 = 25;

type Progress = watch::Sender<Option<Phrase>>;

#[derive(Debug, PartialEq, Eq)]
pub enum NotDone {
    /// The same turn, or another job of the same kind for the same person, is under way.
    Duplicate,
    QueueFull,
    /// It panicked, or the pool was stopped.
    Failed,
}

pub struct Pool(Arc<Queue>);

#[derive(Default)]
struct Queue {
    jobs: Mutex<Jobs>,
    arrival: Condvar,
    threads: usize,
    stop: AtomicBool,
}

#[derive(Default)]
struct Jobs {
    waiting: VecDeque<(Job, Progress, oneshot::Sender<Sequel>)>,
    /// Those waiting and those running.
    unfinished: HashSet<JobKind>,
}

impl Pool {
    pub fn new(threads: usize, new_engine: impl Fn() -> Engine + Clone + Send + 'static) -> Self {
        let queue = Arc::new(Queue { threads, ..Queue::default() });
        for _ in 0..threads {
            let (queue, new_engine) = (queue.clone(), new_engine.clone());
            std::thread::spawn(move || queue.serve(new_engine));
        }
        Self(queue)
    }

    pub async fn run(&self, job: Job, progress: Progress) -> Result<Sequel, NotDone> {
        self.0.submit(job, progress)?.await.map_err(|_| NotDone::Failed)
    }

    /// Ends every search. What they found is dropped, so that no hasty turn is played.
    pub fn stop(&self) {
        self.0.stop.store(true, Relaxed);
    }
}

impl Queue {
    fn submit(&self, job: Job, progress: Progress) -> Result<oneshot::Receiver<Sequel>, NotDone> {
        let mut jobs = self.jobs.lock();
        let most = match job.kind {
            JobKind::HerTurn(..) => usize::MAX,
            JobKind::Advice(_) => MOST_WAITING_FOR_ADVICE,
            JobKind::Study(_) => MOST_WAITING_TO_STUDY,
        };
        if jobs.waiting.len() >= most {
            return Err(NotDone::QueueFull);
        }
        if !jobs.unfinished.insert(job.kind) {
            return Err(NotDone::Duplicate);
        }
        let (sender, receiver) = oneshot::channel();
        jobs.waiting.push_back((job, progress, sender));
        self.arrival.notify_one();
        Ok(receiver)
    }

    fn serve(&self, new_engine: impl Fn() -> Engine) {
        // People's moves come first. Where the system refuses, they merely share the cores.
        LOW_PRIORITY.try_into().map(|low| ThreadPriority::Crossplatform(low).set_for_current()).ok();
        let mut engine = new_engine();
        loop {
            let mut jobs = self.jobs.lock();
            self.arrival.wait_while(&mut jobs, |jobs| jobs.waiting.is_empty());
            let Some((job, progress, sender)) = jobs.waiting.pop_front() else { continue };
            // Those who are waiting share the time that one search would have.
            let (time, kind) = (Thinker::FULL_TIME / (1 + jobs.waiting.len() / self.threads) as u32, job.kind);
            drop(jobs);
            let mut thinker = Thinker {
                engine: &mut engine,
                time,
                stop: &self.stop,
                progress: &|words| _ = progress.send(Some(words)),
            };
            let done = catch_unwind(AssertUnwindSafe(|| job.run(&mut thinker)));
            self.jobs.lock().unfinished.remove(&kind);
            match done {
                Ok(_) if self.stop.load(Relaxed) => return,
                Ok(sequel) => drop(sender.send(sequel)),
                Err(_) => engine = new_engine(),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::model::UserId;

    fn study(user: u64, work: fn()) -> Job {
        Job::new(JobKind::Study(UserId(user)), move |_| work(), |_, ()| Ok(Vec::new()))
    }

    #[tokio::test]
    async fn a_panic_costs_only_its_own_job() {
        let pool = Pool::new(1, || Engine::new(Arc::default()));
        assert_eq!(
            pool.run(study(1, || panic!("a fault in the search")), Progress::default()).await.err(),
            Some(NotDone::Failed)
        );
        assert!(pool.run(study(1, || {}), Progress::default()).await.is_ok());
    }

    #[test]
    fn the_queue_takes_one_job_from_each_person_and_has_an_end() {
        let queue = Queue::default();
        let refusal = |user| queue.submit(study(user, || {}), Progress::default()).err();
        assert_eq!([refusal(0), refusal(0)], [None, Some(NotDone::Duplicate)]);
        assert_eq!((1..).position(|user| refusal(user) == Some(NotDone::QueueFull)), Some(MOST_WAITING_TO_STUDY - 1));
    }
}
