//! The use cases: a request in, a reply out, in one transaction.
//!
//! Everything here is synchronous and is handed the time, so whole conversations run in tests.

mod action;
mod admin;
mod boards;
mod challenge;
mod clocks;
mod context;
mod help;
mod history;
mod job;
mod leaderboard;
mod lifecycle;
mod merits;
mod message;
mod moves;
mod offers;
mod privacy;
mod profile;
mod ratings;
mod razana;
mod rematch;
mod reply;
mod request;
mod resign;
mod route;
mod rulebook;
mod settings;
mod study;
mod suggest;
#[cfg(test)]
mod tests;
mod view;

pub use action::Action;
pub use admin::AdminCommand;
pub use boards::{BoardPost, Urgency};
pub use challenge::Proposal;
pub use clocks::TICK;
pub use job::{Job, JobKind, Sequel, Thinker};
pub use message::{Button, File, Message, Picture, Reader, Row, Tone};
pub use reply::{Effect, Reply, Suggestion};
pub use request::{Command, Input, Opponent, Request};
pub use study::report::record_fault;
pub use study::review::Subject;
pub use view::{pace, position_picture};

use self::context::{Call, Cx, Failure};
use crate::model::{GameId, Seconds, Shown, Timestamp};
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
        let mut reader = Reader::from(request.locale);
        let effects = self.transact(now, |cx| {
            let call = Call::new(cx, request)?;
            reader = call.reader_with(call.preferences);
            route::route(&call, &request.input)
        });
        if matches!(request.input, Input::Press { action: Action::Erase {}, .. }) {
            self.scrub();
        }
        Reply::new(reader, effects)
    }

    /// Acts on what a [`Job`] found.
    pub fn conclude(&mut self, sequel: Sequel, reader: Reader, now: Timestamp) -> Reply {
        Reply::new(reader, self.transact(now, |cx| sequel.run(cx)))
    }

    /// What a stop or a fault has left undone, in the games that changed within `span`.
    pub fn resume(&mut self, now: Timestamp, span: Seconds) -> Result<Vec<Reply>, StoreError> {
        self.scrub();
        let games = self.transact(now, |cx| cx.db.games_to_resume(now - span))?;
        Ok(self.for_each(games, now, boards::refresh))
    }

    /// Runs the clocks. It is called every [`TICK`] while players can reach the bot, and not otherwise.
    pub fn tick(&mut self, now: Timestamp) -> Result<Vec<Reply>, StoreError> {
        let (postponed, due) =
            self.transact(now, |cx| Ok::<_, StoreError>((clocks::give_back_downtime(cx)?, clocks::due(cx)?)))?;
        let mut replies = self.for_each(due, now, clocks::ring);
        replies.extend(postponed.into_iter().map(|game| Reply::new(Reader::default(), Ok(vec![Effect::Board(game)]))));
        Ok(replies)
    }

    /// One transaction for each game, so that a fault in one leaves the others alone.
    fn for_each(&mut self, games: Vec<GameId>, now: Timestamp, work: fn(&Cx, GameId) -> Handled) -> Vec<Reply> {
        let replies =
            games.into_iter().map(|game| Reply::new(Reader::default(), self.transact(now, |cx| work(cx, game))));
        replies.filter(|reply| !reply.effects.is_empty()).collect()
    }

    fn scrub(&mut self) {
        if let Err(error) = self.store.scrub() {
            tracing::error!("deleted data is not wiped from the file yet: {error}");
        }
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
