//! What a use case is handed.

use std::cell::RefCell;
use std::collections::VecDeque;

use crate::model::{Day, GameId, HostedGame, MatchSlot, PersonId, Stamp, Timestamp};
use crate::rules::Side;
use crate::store::Db;

/// The time and the luck of one transaction. Both come from outside, so that a test can choose them.
pub struct Moment {
    pub now: Timestamp,
    pub rng: fastrand::Rng,
}

/// Something that has happened, which other parts of the app act on in the same transaction.
/// Whoever raises it need not know who they are.
pub enum Event {
    /// Raised each time that a live game ends, in whatever way. Only undoing a void makes one live again.
    GameEnded(HostedGame),
    /// That side has left a game, or run out of time, before both had moved. It comes just before `GameEnded`.
    NoShow(GameId, Side),
    /// A game that had ended with a result now counts for nothing.
    ResultVoided(HostedGame),
    /// A void game has its result back, or goes on.
    VoidUndone(HostedGame),
    MatchGameStarted(MatchSlot),
    /// With its latest game.
    MatchEnded(HostedGame),
    /// At most once for each person and day.
    DailySolved(PersonId, Day),
    RazanaToMove(HostedGame),
}

/// One transaction at one moment.
pub struct Context<'a> {
    pub db: &'a Db<'a>,
    pub now: Timestamp,
    rng: RefCell<fastrand::Rng>,
    events: RefCell<VecDeque<Event>>,
}

impl<'a> Context<'a> {
    pub fn new(db: &'a Db<'a>, moment: Moment) -> Self {
        Self { db, now: moment.now, rng: moment.rng.into(), events: RefCell::default() }
    }

    pub fn rng(&self) -> fastrand::Rng {
        self.rng.borrow_mut().fork()
    }

    pub fn new_stamp(&self) -> Stamp {
        Stamp::random(&mut self.rng())
    }

    pub(super) fn raise(&self, event: Event) {
        self.events.borrow_mut().push_back(event);
    }

    pub(super) fn next_event(&self) -> Option<Event> {
        self.events.borrow_mut().pop_front()
    }
}
