//! The threads on which Razana thinks.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

use parking_lot::{Condvar, Mutex};
use thread_priority::ThreadPriority;
use tokio::sync::{oneshot, watch};

use crate::app::{Job, Sequel, Thinker};
use crate::engine::Engine;
use crate::text::Phrase;

type Progress = watch::Sender<Option<Phrase>>;

pub struct Pool(Arc<Queue>);

struct Queue {
    waiting: Mutex<VecDeque<(Job, Progress, oneshot::Sender<Sequel>)>>,
    arrival: Condvar,
    threads: usize,
    stop: AtomicBool,
}

impl Pool {
    pub fn new(threads: usize, new_engine: impl Fn() -> Engine + Clone + Send + 'static) -> Self {
        let queue = Arc::new(Queue {
            waiting: Mutex::default(),
            arrival: Condvar::new(),
            threads,
            stop: false.into(),
        });
        for _ in 0..threads {
            let (queue, new_engine) = (queue.clone(), new_engine.clone());
            std::thread::spawn(move || queue.serve(new_engine));
        }
        Self(queue)
    }

    /// Gives nothing if the job panicked or the pool was stopped.
    pub async fn run(&self, job: Job, progress: Progress) -> Option<Sequel> {
        let (sender, receiver) = oneshot::channel();
        self.0.waiting.lock().push_back((job, progress, sender));
        self.0.arrival.notify_one();
        receiver.await.ok()
    }

    /// Ends every search. What they found is dropped, so that no hasty turn is played.
    pub fn stop(&self) {
        self.0.stop.store(true, Relaxed);
    }
}

impl Queue {
    fn serve(&self, new_engine: impl Fn() -> Engine) {
        // People's moves come first. Where the system refuses, they merely share the cores.
        ThreadPriority::Min.set_for_current().ok();
        let mut engine = new_engine();
        loop {
            let mut waiting = self.waiting.lock();
            self.arrival.wait_while(&mut waiting, |waiting| waiting.is_empty());
            let Some((job, progress, sender)) = waiting.pop_front() else { continue };
            // Those who are waiting share the time that one search would have.
            let time = Thinker::FULL_TIME / (1 + waiting.len() / self.threads) as u32;
            drop(waiting);
            match catch_unwind(AssertUnwindSafe(|| {
                job.run(&mut Thinker {
                    engine: &mut engine,
                    time,
                    stop: &self.stop,
                    progress: &|words| _ = progress.send(Some(words)),
                })
            })) {
                Ok(_) if self.stop.load(Relaxed) => return,
                Ok(sequel) => drop(sender.send(sequel)),
                Err(_) => engine = new_engine(),
            }
        }
    }
}
