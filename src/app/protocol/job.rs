//! Slow work, done away from the database and from the front end's threads.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use crate::engine::{Engine, Limits};
use crate::model::{GameId, PersonId, Revision, UserId};
use crate::text::Phrase;

/// What a job may use.
pub struct Worker<'a> {
    pub engine: &'a mut Engine,
    /// The longest that one search should take, which is less when others are waiting.
    pub time: Duration,
    /// Set when the program is stopping.
    pub stop: &'a AtomicBool,
    /// Hears how the work is going, in words for the person waiting.
    pub progress: &'a dyn Fn(Phrase),
}

impl<'a> Worker<'a> {
    pub fn timed_limits(&self) -> Limits<'a> {
        Limits { time: Some(self.time), ..self.untimed_limits() }
    }

    pub fn untimed_limits(&self) -> Limits<'a> {
        Limits { stop: Some(self.stop), ..Limits::default() }
    }
}

/// Only one job of each value runs or waits at a time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum JobKind {
    RazanaTurn(GameId, Revision),
    /// A short search that a player is waiting for.
    Advice(UserId),
    /// A short search for a public board that this person has opened. It gives way to games and hints.
    Analysis(PersonId),
    /// Seconds of work, which must never hold up a live game.
    Study(UserId),
}

pub struct Job<T> {
    pub kind: JobKind,
    work: Box<dyn FnOnce(&mut Worker) -> T + Send>,
}

impl<T> Job<T> {
    pub fn new(kind: JobKind, work: impl FnOnce(&mut Worker) -> T + Send + 'static) -> Self {
        Self { kind, work: Box::new(work) }
    }

    pub fn run(self, worker: &mut Worker) -> T {
        (self.work)(worker)
    }
}
