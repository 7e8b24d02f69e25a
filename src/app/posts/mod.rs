//! What a channel should now see of a game or a challenge, beside what it last saw.
//!
//! A use case only says that something has changed. The message is made here when it is about to be
//! sent, from whatever is so by then.

mod board;
mod invitation;
mod rivalry;
mod update;

pub use board::reminder;
pub use update::{Urgency, ViewUpdate};

use super::context::Context;
use crate::model::ViewSubject;
use crate::store::{self, StoreError};

/// Nothing if the subject is gone.
pub fn update(cx: &Context, subject: ViewSubject) -> Result<Option<ViewUpdate>, StoreError> {
    let shown = store::views::load(cx.db, subject)?;
    match subject {
        ViewSubject::Game(game) => board::update(cx, game, shown),
        ViewSubject::Challenge(challenge) => invitation::update(cx, challenge, shown),
    }
}
