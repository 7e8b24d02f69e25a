//! Slow work, done away from the database and from the front end's threads.

use std::sync::atomic::AtomicBool;
use std::time::Duration;

use super::{Cx, Handled};
use crate::engine::{Engine, Limits};

/// What a job may use.
pub struct Thinker<'a> {
    pub engine: &'a mut Engine,
    /// The longest that one search should take, which is less when others are waiting.
    pub time: Duration,
    pub stop: &'a AtomicBool,
}

impl<'a> Thinker<'a> {
    /// With the wait to be shown, a turn then comes within about two seconds.
    pub const FULL_TIME: Duration = Duration::from_millis(1500);

    pub(super) fn limits(&self) -> Limits<'a> {
        Limits { time: Some(self.time), stop: Some(self.stop), ..Limits::default() }
    }
}

pub struct Job {
    work: Box<dyn FnOnce(&mut Thinker) -> Sequel + Send>,
    /// Whether it ends in a turn of Razana's, which should not hide the player's own too soon.
    pub is_her_turn: bool,
}

/// The part of a job that needs the database again, which may have changed meanwhile.
pub struct Sequel(Box<dyn FnOnce(&Cx) -> Handled + Send>);

impl Job {
    pub(super) fn new<T: Send + 'static>(
        think: impl FnOnce(&mut Thinker) -> T + Send + 'static,
        then: impl FnOnce(&Cx, T) -> Handled + Send + 'static,
    ) -> Self {
        let work = Box::new(|thinker: &mut Thinker| {
            let found = think(thinker);
            Sequel(Box::new(|cx| then(cx, found)))
        });
        Self { work, is_her_turn: false }
    }

    pub(super) fn for_her_turn(self) -> Self {
        Self { is_her_turn: true, ..self }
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
