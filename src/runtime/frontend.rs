//! What the runtime needs of a front end.

use super::journal::Journal;
use crate::app::outbox::Undelivered;
use crate::app::posts::ThreadRequest;
use crate::app::protocol::{Message, Suggestion};
use crate::model::{Bookmark, ChannelId, Language, Leftover, MessageId, Place, Posted, ThreadFault, UserId};

/// What came of a new message.
pub enum Arrival {
    Public(Posted),
    /// The server lets only the caller see it.
    Private(Posted),
    /// It may have arrived, and there is no way to find out.
    Untraceable,
}

/// How much of a message an edit replaces.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    Text,
}

/// Shows the messages of one reply. Every message that it is given has an addressee.
///
/// Where the reply answers nobody, private messages go nowhere. The methods for views are called under the view's
/// lock, so they never wait out a rate limit; they report it, and the outbox tries again.
pub trait Frontend: Send {
    /// See [`crate::app::protocol::Effect::Whisper`].
    fn whisper(&mut self, message: &Message) -> impl Future<Output = ()> + Send;

    /// See [`crate::app::protocol::Effect::Rewrite`].
    fn rewrite(&mut self, message: &Message) -> impl Future<Output = ()> + Send;

    /// See [`crate::app::protocol::Effect::Post`].
    fn post(&mut self, place: Place, message: &Message) -> impl Future<Output = ()> + Send;

    /// A public message that a view will follow, in place of `earlier`. Before it is sent, the journal must be told
    /// how to find it.
    fn post_view(
        &mut self,
        place: Place,
        message: &Message,
        earlier: Option<&Posted>,
        journal: &mut Journal,
    ) -> impl Future<Output = Result<Arrival, Undelivered>> + Send;

    /// Settles a post whose fate is unknown, by finding it or by sending `message` in a way that cannot double it.
    /// Before that, the journal must again be told how to find it. Gives nothing if it never arrived.
    fn find_view(
        &mut self,
        _place: Place,
        _message: &Message,
        _unsure: &Bookmark,
        _journal: &mut Journal,
    ) -> impl Future<Output = Result<Option<Arrival>, Undelivered>> + Send {
        async { Ok(None) }
    }

    /// Gives the message back, perhaps with a newer bookmark.
    fn edit_view(
        &mut self,
        place: Place,
        posted: &Posted,
        message: &Message,
        extent: Extent,
    ) -> impl Future<Output = Result<Posted, Undelivered>> + Send;

    /// Asking twice gives the same thread. The inner error is a refusal that trying again would not change.
    fn open_thread(
        &mut self,
        _place: Place,
        _card: MessageId,
        _request: &ThreadRequest,
    ) -> impl Future<Output = Result<Result<ChannelId, ThreadFault>, Undelivered>> + Send {
        async { Ok(Err(ThreadFault::Other)) }
    }

    /// Looks for a leftover whose fate is unknown, and gives it with its id, or nothing if it never arrived. Any other
    /// is given back as it is.
    fn find_leftover(
        &mut self,
        _place: Place,
        leftover: &Leftover,
    ) -> impl Future<Output = Result<Option<Leftover>, Undelivered>> + Send {
        async { Ok(Some(leftover.clone())) }
    }

    /// Deletes what [`Frontend::find_leftover`] gave. It succeeds if the message is gone already.
    fn remove(&mut self, place: Place, leftover: &Leftover) -> impl Future<Output = Result<(), Undelivered>> + Send;

    fn suggest(&mut self, suggestions: &[Suggestion], language: Language) -> impl Future<Output = ()> + Send;

    /// Waits for `work`, and keeps the user from being left without an answer meanwhile.
    fn wait<T: Send>(&mut self, work: impl Future<Output = T> + Send) -> impl Future<Output = T> + Send {
        work
    }

    /// Who sees the private messages, if the reply answers somebody.
    fn caller(&self) -> Option<UserId> {
        None
    }

    /// Where the latest private message is, if it could be rewritten after a restart.
    fn bookmark(&self) -> Option<Bookmark> {
        None
    }

    /// Called once, after the last effect.
    fn finish(&mut self) -> impl Future<Output = ()> + Send {
        async {}
    }
}
