//! Writes one reply's messages to Discord.

mod answering;
mod channel;
mod locator;
mod private;
mod public;
mod threads;

use self::answering::Answering;
use self::channel::Channel;
use self::locator::Locator;
use super::api::{AnswerKind, Api, EditToken};
use super::inbound::{Origin, Trigger};
use super::outbound::{FilePermission, Outgoing};
use crate::app::outbox::Undelivered;
use crate::app::posts::ThreadRequest;
use crate::app::protocol::{Message, Suggestion};
use crate::model::{Bookmark, ChannelId, Language, Leftover, MessageId, Place, Posted, ThreadFault, UserId};
use crate::runtime::{Arrival, Extent, Frontend, Journal, Runtime};
use crate::text::say;

pub struct Responder<'a> {
    api: &'a Api,
    runtime: &'a Runtime,
    /// The bot's own.
    user: UserId,
    answering: Option<Answering<'a>>,
    /// The private message that a rewrite replaces.
    private: Option<EditToken>,
    /// Whether a public message did not get through.
    has_failed: bool,
    /// Whether a follow-up failed that no later try makes good. The caller is told at the end, when no lock is held.
    has_lost_a_post: bool,
}

impl<'a> Responder<'a> {
    /// For a reply that answers no interaction.
    pub fn unasked(api: &'a Api, runtime: &'a Runtime, user: UserId) -> Self {
        Self { api, runtime, user, answering: None, private: None, has_failed: false, has_lost_a_post: false }
    }

    pub fn answering(self, origin: Origin) -> Self {
        Self { answering: Some(Answering::new(self.api, self.runtime, origin)), ..self }
    }

    /// Able to rewrite a private message from before a restart.
    pub fn at_bookmark(self, bookmark: &Bookmark) -> Self {
        Self { private: Locator::token_in(Some(bookmark)), ..self }
    }

    /// An interaction says how things stand now, but only in its own channel.
    /// `place` is missing for a private message.
    fn origin_in(&self, place: Option<Place>) -> Option<&Origin> {
        let origin = &self.answering.as_ref()?.origin;
        place.is_none_or(|place| place.channel == origin.place.channel).then_some(origin)
    }

    fn channel(&self, place: Place) -> Channel<'a> {
        let place = self.origin_in(Some(place)).map_or(place, |origin| origin.place);
        Channel { api: self.api, user: self.user, place }
    }

    fn attachments(&self, place: Option<Place>) -> FilePermission {
        self.origin_in(place).map_or(FilePermission::Allowed, |origin| origin.attachments)
    }

    fn prepare(&self, message: &Message, place: Option<Place>) -> impl Future<Output = Outgoing> + use<> {
        let attachments = self.attachments(place);
        let message = message.clone();
        async move {
            if message.picture.is_none() && message.file.is_none() {
                return Outgoing::new(&message, attachments);
            }
            let apology = Message { addressee: message.addressee, ..say!("apology").into() };
            let drawn = tokio::task::spawn_blocking(move || Outgoing::new(&message, attachments)).await;
            drawn.unwrap_or_else(|_| Outgoing::new(&apology, attachments))
        }
    }

    async fn hold(&mut self) {
        if let Some(answering) = &mut self.answering {
            answering.hold().await;
        }
    }
}

impl Frontend for Responder<'_> {
    async fn whisper(&mut self, message: &Message) {
        self.send_private(message).await;
    }

    async fn rewrite(&mut self, message: &Message) {
        self.rewrite_private(message).await;
    }

    async fn post(&mut self, place: Place, message: &Message) {
        self.post_once(place, message).await;
    }

    async fn post_view(
        &mut self,
        place: Place,
        message: &Message,
        earlier: Option<&Posted>,
        journal: &mut Journal<'_>,
    ) -> Result<Arrival, Undelivered> {
        let result = self.post_followed(place, message, earlier, journal).await;
        self.has_failed |= result.is_err();
        result
    }

    async fn find_view(
        &mut self,
        place: Place,
        message: &Message,
        unsure: &Bookmark,
        journal: &mut Journal<'_>,
    ) -> Result<Option<Arrival>, Undelivered> {
        let search = self.channel(place).find(unsure, message, self.prepare(message, Some(place)), journal);
        let result = self.wait(search).await;
        self.has_failed |= result.is_err();
        result
    }

    async fn edit_view(
        &mut self,
        place: Place,
        posted: &Posted,
        message: &Message,
        extent: Extent,
    ) -> Result<Posted, Undelivered> {
        self.edit_followed(place, posted, message, extent).await
    }

    async fn open_thread(
        &mut self,
        place: Place,
        card: MessageId,
        request: &ThreadRequest,
    ) -> Result<Result<ChannelId, ThreadFault>, Undelivered> {
        let channel = self.channel(place);
        self.wait(channel.open_thread(card, request)).await
    }

    async fn find_leftover(&mut self, place: Place, leftover: &Leftover) -> Result<Option<Leftover>, Undelivered> {
        let channel = self.channel(place);
        self.wait(channel.find_leftover(leftover)).await
    }

    async fn remove(&mut self, place: Place, leftover: &Leftover) -> Result<(), Undelivered> {
        self.remove_leftover(place, leftover).await
    }

    async fn suggest(&mut self, suggestions: &[Suggestion], language: Language) {
        if let Some(answering) = self.answering.as_mut().filter(|answering| answering.is_due()) {
            answering.answer(AnswerKind::Suggestions, &Outgoing::suggestions(suggestions, language)).await.ok();
        }
    }

    async fn wait<T: Send>(&mut self, work: impl Future<Output = T> + Send) -> T {
        match &mut self.answering {
            Some(answering) => answering.wait(work).await,
            None => work.await,
        }
    }

    fn caller(&self) -> Option<UserId> {
        self.answering.as_ref().map(|answering| answering.origin.caller)
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.private.clone().map(|token| Locator::Sent(token).into())
    }

    async fn finish(&mut self) {
        let Some(answering) = &self.answering else { return };
        let Origin { place, language, trigger, .. } = answering.origin;
        let has_no_answer = answering.is_due() || answering.holding_line.is_some();
        if self.has_lost_a_post || (self.has_failed && has_no_answer && trigger == Trigger::Command) {
            self.whisper(&Message::from(say!("not-delivered")).written_for(language)).await;
        }
        self.hold().await;
        if let Some(line) = self.answering.as_mut().and_then(|answering| answering.holding_line.take()) {
            let result = self.channel(place).remove(&line.leftover()).await;
            if let Some(removal) = line.removal {
                self.runtime.conclude_removal(removal, result).await;
            }
        }
    }
}
