//! What the runtime needs of a front end.

use crate::app::protocol::{Message, Suggestion};
use crate::model::{Bookmark, Language, MessageId, Place};

/// The message did not arrive, as far as can be told.
#[derive(Debug, PartialEq, Eq)]
pub struct Undelivered;

/// Shows the messages of one reply. Every message that it is given has a reader.
///
/// Where the reply answers nobody, private messages go nowhere.
pub trait Frontend: Send {
    /// See [`crate::app::protocol::Effect::Whisper`].
    fn whisper(&mut self, message: &Message) -> impl Future<Output = ()> + Send;

    /// See [`crate::app::protocol::Effect::Rewrite`].
    fn rewrite(&mut self, message: &Message) -> impl Future<Output = ()> + Send;

    /// A public message that will not be changed again.
    fn post(&mut self, place: Place, message: &Message) -> impl Future<Output = ()> + Send;

    /// A public message that a view will follow, in place of `earlier`. Gives its id, if that can be learnt.
    fn post_view(
        &mut self,
        place: Place,
        message: &Message,
        earlier: Option<MessageId>,
    ) -> impl Future<Output = Result<Option<MessageId>, Undelivered>> + Send;

    fn edit(
        &mut self,
        place: Place,
        id: MessageId,
        message: &Message,
    ) -> impl Future<Output = Result<(), Undelivered>> + Send;

    fn suggest(&mut self, suggestions: &[Suggestion], language: Language) -> impl Future<Output = ()> + Send;

    /// Waits for `work`, and keeps the user from being left without an answer meanwhile.
    fn wait<T: Send>(&mut self, work: impl Future<Output = T> + Send) -> impl Future<Output = T> + Send {
        work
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
