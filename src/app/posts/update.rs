//! The difference between a view and its subject.

use crate::app::protocol::Message;
use crate::model::{Place, Revision, Timestamp, UserId, View};

/// How far to go to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The channel has seen it.
    Seen,
    /// Only the deadline has changed, which is worth an edit of the text.
    Deadline,
    /// Worth an edit, but not a new message.
    Quiet,
    /// An edit or, failing that, a new message.
    Edit,
    /// A new message, since an edit notifies nobody.
    News,
}

pub struct ViewUpdate {
    pub place: Place,
    /// As it stands.
    pub view: View,
    /// Nothing if the channel should have no message of the subject.
    pub wanted: Option<Wanted>,
    pub revision: Revision,
}

/// The message that a channel should have.
pub struct Wanted {
    pub message: Message,
    pub urgency: Urgency,
    /// A message of an earlier revision than this would notify the wrong person, or of the wrong thing.
    pub news: Revision,
    pub deadline: Option<Timestamp>,
    /// The one user whose private copy would do, since nobody else needs to see it.
    pub owner: Option<UserId>,
}

impl Wanted {
    /// For a message that is posted once, and needs no edit.
    pub(super) fn once(message: Message, view: &View, news: Revision) -> Self {
        let urgency = if view.announced < news { Urgency::News } else { Urgency::Seen };
        Self { message, urgency, news, deadline: None, owner: None }
    }
}
