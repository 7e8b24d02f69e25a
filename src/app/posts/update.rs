//! The difference between a view and its subject.

use crate::app::protocol::Message;
use crate::model::{ChannelId, GameId, Language, Place, Revision, Seconds, ThreadId, Timestamp, UserId, View};
use crate::text::Phrase;

/// How far to go to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Urgency {
    /// The channel has seen it.
    Seen,
    /// Worth an edit of the text alone, as when only a deadline has changed.
    Text,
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
    /// The thread that is to be opened once the message is there.
    pub opens: Option<ThreadRequest>,
}

pub struct ThreadRequest {
    pub id: ThreadId,
    /// See [`crate::model::GameThread::parent`].
    pub parent: Option<ChannelId>,
    /// Its number ends the name.
    pub game: GameId,
    pub name: Phrase,
    pub language: Language,
    /// For how long the players may leave it without a message.
    pub longest_silence: Seconds,
}

impl Wanted {
    /// For a message that is posted once, and needs no edit.
    pub(super) fn once(message: Message, view: &View, news: Revision) -> Self {
        let urgency = if view.announced < news { Urgency::News } else { Urgency::Seen };
        Self { message, urgency, news, deadline: None, owner: None, opens: None }
    }

    /// Once it has been posted, it follows each `revision` with this urgency.
    pub(super) fn kept_up(self, view: &View, revision: Revision, urgency: Urgency) -> Self {
        if self.urgency == Urgency::Seen && view.revision != revision { Self { urgency, ..self } } else { self }
    }
}
