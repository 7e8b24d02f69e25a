//! Slow work, done away from the database and from the front end's threads.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Cx, Handled};
use crate::engine::{Engine, Limits};
use crate::model::{GameId, Revision, UserId};
use crate::text::Phrase;

/// What a job may use.
pub struct Thinker<'a> {
    pub engine: &'a mut Engine,
    /// The longest that one search should take, which is less when others are waiting.
    pub time: Duration,
    pub stop: &'a AtomicBool,
    /// Hears how the work is going, in words for the person waiting.
    pub progress: &'a dyn Fn(Phrase),
}

impl<'a> Thinker<'a> {
    /// With the wait to be shown, a turn then comes within about two seconds.
    pub const FULL_TIME: Duration = Duration::from_millis(1500);

    /// With full time, nothing to stop it and nobody to tell.
    pub fn unhurried(engine: &'a mut Engine) -> Self {
        static NEVER: AtomicBool = AtomicBool::new(false);
        Self { engine, time: Self::FULL_TIME, stop: &NEVER, progress: &|_| {} }
    }

    pub(super) fn limits(&self) -> Limits<'a> {
        Limits { time: Some(self.time), stop: Some(self.stop), ..Limits::default() }
    }
}

pub struct Job {
    work: Box<dyn FnOnce(&mut Thinker) -> Sequel + Send>,
    pub kind: JobKind,
}

/// Only one job of each value runs or waits at a time.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum JobKind {
    /// Ends in a turn of Razana's, which should not hide the player's own too soon.
    HerTurn(GameId, Revision),
    /// A short search that a player is waiting for.
    Advice(UserId),
    /// Seconds of work, which must never hold up a live game.
    Study(UserId),
}

/// The part of a job that needs the database again, which may have changed meanwhile.
pub struct Sequel(Box<dyn FnOnce(&Cx) -> Handled + Send>);

impl Job {
    pub fn new<T: Send + 'static>(
        kind: JobKind,
        think: impl FnOnce(&mut Thinker) -> T + Send + 'static,
        then: impl FnOnce(&Cx, T) -> Handled + Send + 'static,
    ) -> Self {
        let work = Box::new(|thinker: &mut Thinker| {
            let found = think(thinker);
            Sequel(Box::new(|cx| then(cx, found)))
        });
        Self { work, kind }
    }

    pub fn run(self, thinker: &mut Thinker) -> Sequel {
        (self.work)(thinker)
    }
}

impl Sequel {
    pub(super) fn run(self, cx: &Cx) -> Handled {
        self.0(cx)
    }
}
