//! The writes that are owed to a channel.

use super::ids::{MessageId, RemovalId};
use super::place::Place;
use super::view::{Bookmark, Posted, UnsurePost, ViewSubject};

/// The name of a row of the outbox.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Owed {
    /// A view is to be brought up to date. There is one row however often its subject changes meanwhile.
    View(ViewSubject),
    Removal(RemovalId),
}

/// A message that is to be deleted.
#[derive(Clone, Debug)]
pub struct Removal {
    pub place: Place,
    pub leftover: Leftover,
}

/// A message of no more use, known by its id, by its bookmark or by both.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Leftover {
    pub message: Option<MessageId>,
    pub bookmark: Option<Bookmark>,
}

impl From<Posted> for Leftover {
    fn from(posted: Posted) -> Self {
        Self { message: Some(posted.id), bookmark: posted.bookmark }
    }
}

impl From<UnsurePost> for Leftover {
    fn from(unsure: UnsurePost) -> Self {
        unsure.bookmark.into()
    }
}

impl From<MessageId> for Leftover {
    fn from(message: MessageId) -> Self {
        Self { message: Some(message), bookmark: None }
    }
}

impl From<Bookmark> for Leftover {
    fn from(bookmark: Bookmark) -> Self {
        Self { message: None, bookmark: Some(bookmark) }
    }
}
