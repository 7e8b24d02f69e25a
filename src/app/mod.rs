//! The use cases: a request in, a reply out, in one transaction.
//!
//! Everything here is synchronous and is handed the time, so whole conversations run in tests.

mod action;
mod boards;
mod challenge;
mod context;
mod help;
mod job;
mod leaderboard;
mod lifecycle;
mod message;
mod moves;
mod ratings;
mod razana;
mod reply;
mod request;
mod resign;
mod route;
mod rulebook;
mod suggest;
#[cfg(test)]
mod tests;
mod view;

pub use action::Action;
pub use boards::BoardPost;
pub use job::{Job, Sequel, Thinker};
pub use message::{Button, Message, Picture, Row, Tone};
pub use reply::{Effect, Reply, Suggestion};
pub use request::{Command, Input, Opponent, Request};
pub use view::position_picture;

use self::context::{Call, Cx, Failure};
use crate::model::{GameId, Language, Shown, Timestamp};
use crate::store::{Store, StoreError};

pub struct App {
    store: Store,
    rng: fastrand::Rng,
}

impl App {
    pub fn new(store: Store, rng: fastrand::Rng) -> Self {
        Self { store, rng }
    }

    pub fn handle(&mut self, request: &Request, now: Timestamp) -> Reply {
        let effects =
            self.transact(now, |cx| route::route(&Call::new(cx, request)?, &request.input));
        Reply::new(request.locale, effects)
    }

    /// Acts on what a [`Job`] found.
    pub fn conclude(&mut self, sequel: Sequel, language: Language, now: Timestamp) -> Reply {
        Reply::new(language, self.transact(now, |cx| sequel.run(cx)))
    }

    /// What was left undone when the program last stopped, game by game.
    pub fn resume(&mut self, now: Timestamp) -> Result<Vec<Reply>, StoreError> {
        self.transact(now, boards::resume)
    }

    /// A game's board as it should now be shown.
    pub fn board(&mut self, game: GameId, now: Timestamp) -> Result<Option<BoardPost>, StoreError> {
        self.transact(now, |cx| boards::post(cx, game))
    }

    pub fn mark_shown(&mut self, game: GameId, shown: Shown) -> Result<(), StoreError> {
        self.store.transact(|db| db.mark_shown(game, shown))
    }

    fn transact<T, E: From<StoreError>>(
        &mut self,
        now: Timestamp,
        work: impl FnOnce(&Cx) -> Result<T, E>,
    ) -> Result<T, E> {
        let rng = self.rng.fork();
        self.store.transact(|db| work(&Cx::new(db, now, rng)))
    }
}

/// What a use case returns. A failure rolls its transaction back.
type Handled = Result<Vec<Effect>, Failure>;
