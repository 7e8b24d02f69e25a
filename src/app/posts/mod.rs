//! What a channel should now see of a subject, beside what it last saw.
//!
//! A use case only says that something has changed. The message is made here when it is about to be
//! sent, from whatever is so by then. That is how a newer board supersedes one that is still waiting.

mod analysis;
mod board;
mod card;
mod daily_puzzle;
mod invitation;
mod notice;
mod reminder;
mod report;
mod rivalry;
mod tournament;
mod update;

pub use board::razanas_steps;
pub use reminder::remind;
pub use report::{ShowOutcome, ShowReport, record, record_thread};
pub use update::{ThreadRequest, Urgency, ViewUpdate, Wanted};

use super::context::Context;
use crate::model::{View, ViewSubject};
use crate::store::{self, StoreError};

/// Nothing if the subject is gone.
pub fn update(cx: &Context, subject: ViewSubject) -> Result<Option<ViewUpdate>, StoreError> {
    match store::views::load(cx.db, subject)? {
        Some(view) => update_from(cx, subject, view),
        None => Ok(None),
    }
}

/// As [`update`], for a view of which more is known than is stored.
pub fn update_from(cx: &Context, subject: ViewSubject, view: View) -> Result<Option<ViewUpdate>, StoreError> {
    match subject {
        ViewSubject::Game(game) => board::update(cx, game, view),
        ViewSubject::Challenge(challenge) => invitation::update(cx, challenge, view),
        ViewSubject::Reminder(game) => reminder::update(cx, game, view),
        ViewSubject::Card(thread) => card::update(cx, thread, view),
        ViewSubject::Tournament(id) => tournament::update(cx, id, view),
        ViewSubject::Notice(notice) => notice::update(cx, notice, view),
        ViewSubject::DailyPuzzle(post) => daily_puzzle::update(cx, post, view),
        ViewSubject::Analysis(id) => analysis::update(cx, id, view),
    }
}
