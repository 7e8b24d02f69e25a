//! Writes one reply's messages by the best route that is still open: the interaction's first answer,
//! then its token, then the channel.

use std::pin::pin;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::api::{AnswerKind, Api, ApiError, MISSING_PERMISSIONS};
use super::edit_tokens::{EditToken, EditTokens, TokenTarget};
use super::inbound::{Origin, Trigger};
use super::outbound::{Attachments, Outgoing};
use crate::app::protocol::{Message, Pressed, Suggestion};
use crate::model::{Bookmark, Language, MessageId, Place};
use crate::runtime::{Frontend, Undelivered};
use crate::text::say;

/// A first answer is due in three seconds; after this long, a holding answer is sent.
const PATIENCE: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, PartialEq, Eq)]
enum AnswerState {
    Due,
    Given,
    /// It was a private "One moment…", which is still to be replaced or removed.
    Holding,
    /// There is no interaction, or its first answer failed.
    Impossible,
}

pub struct Responder<'a> {
    api: &'a Api,
    edit_tokens: &'a EditTokens,
    origin: Option<Origin>,
    state: AnswerState,
    holding_due: Instant,
    /// The private message that a rewrite replaces.
    private: Option<EditToken>,
    /// The public messages that this interaction's token can edit.
    public: Vec<(MessageId, TokenTarget)>,
}

fn logged<T>(what: &str, result: Result<T, ApiError>) -> Result<T, Undelivered> {
    result.map_err(|error| {
        tracing::warn!("could not {what}: {error}");
        Undelivered
    })
}

impl<'a> Responder<'a> {
    /// For a reply that answers no interaction.
    pub fn unasked(api: &'a Api, edit_tokens: &'a EditTokens) -> Self {
        Self {
            api,
            edit_tokens,
            origin: None,
            state: AnswerState::Impossible,
            holding_due: Instant::now() + PATIENCE,
            private: None,
            public: Vec::new(),
        }
    }

    pub fn answering(self, origin: Origin) -> Self {
        Self { origin: Some(origin), state: AnswerState::Due, ..self }
    }

    /// Able to rewrite a private message from before a restart.
    pub fn at_bookmark(self, bookmark: &Bookmark) -> Self {
        Self { private: Some(bookmark.into()), ..self }
    }

    /// What is still waiting for its first answer.
    fn unanswered(&self) -> Option<Trigger> {
        let origin = self.origin.as_ref()?;
        (self.state == AnswerState::Due).then_some(origin.trigger)
    }

    /// The interaction's token, once the first answer has made it good for more.
    fn token(&self) -> Option<&str> {
        let origin = self.origin.as_ref()?;
        let is_good = matches!(self.state, AnswerState::Given | AnswerState::Holding);
        is_good.then_some(&origin.ticket.token)
    }

    fn edit_token(&self, target: TokenTarget) -> Option<EditToken> {
        Some(EditToken { token: self.token()?.into(), target })
    }

    fn is_in(&self, place: Place) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.channel == place.channel)
    }

    /// Gives the first answer, if it is still due.
    async fn answer(&mut self, kind: AnswerKind, data: &Outgoing) -> Result<(), Undelivered> {
        let (Some(trigger), Some(origin)) = (self.unanswered(), &self.origin) else { return Err(Undelivered) };
        self.state = AnswerState::Impossible;
        logged("answer an interaction", self.api.answer(&origin.ticket, kind, data).await)?;
        self.state = AnswerState::Given;
        // An answer that makes no message leaves the token pointing at the pressed one.
        if let (AnswerKind::Acknowledge | AnswerKind::Update, Trigger::Press(pressed, message)) = (kind, trigger) {
            self.public.push((message, TokenTarget::Original));
            if pressed == Pressed::Private {
                self.private = self.edit_token(TokenTarget::Original);
            }
        }
        Ok(())
    }

    /// Makes sure that the interaction has had its first answer.
    async fn hold(&mut self) {
        let Some(origin) = &self.origin else { return };
        let language = origin.language;
        match self.unanswered() {
            None => {}
            Some(Trigger::Typing) => self.suggest(&[], language).await,
            Some(Trigger::Press(..)) => {
                self.answer(AnswerKind::Acknowledge, &Outgoing::default()).await.ok();
            }
            // A deferral would fix whether the real answer is private before that is known.
            Some(Trigger::Command) => {
                let line = Message::from(say!("one-moment")).written_for(language);
                let data = Outgoing::new(&line, Attachments::Allowed).private();
                if self.answer(AnswerKind::Message, &data).await.is_ok() {
                    self.state = AnswerState::Holding;
                }
            }
        }
    }

    /// Posts by the token if that reaches the channel, and otherwise as the bot.
    async fn post_later(&mut self, place: Place, message: &Message, data: &Outgoing) -> Result<MessageId, Undelivered> {
        self.hold().await;
        if self.is_in(place)
            && let Some(token) = self.token()
            && let Ok(posted) = logged("follow up", self.api.follow_up(token, data).await)
        {
            self.public.push((posted, TokenTarget::FollowUp(posted)));
            return Ok(posted);
        }
        if !place.has_bot {
            return Err(Undelivered);
        }
        let mut result = self.api.post(place.channel, data).await;
        if message.picture.is_some() && result.as_ref().is_err_and(|error| error.has_code(MISSING_PERMISSIONS)) {
            result = self.api.post(place.channel, &Outgoing::new(message, Attachments::Forbidden)).await;
        }
        logged(&format!("post in channel {}", place.channel), result)
    }

    /// The id of the first answer's message, which costs another request.
    async fn identify_answer(&mut self) -> Option<MessageId> {
        let id = logged("find a posted message", self.api.original(self.token()?).await).ok()?;
        self.public.push((id, TokenTarget::Original));
        Some(id)
    }

    fn own_token_for(&self, id: MessageId) -> Option<EditToken> {
        let &(_, target) = self.public.iter().find(|(known, _)| *known == id)?;
        self.edit_token(target)
    }

    /// Where the bot is not installed, a later request can edit the message only with this token.
    fn share_token_for(&self, place: Place, id: MessageId) {
        if !place.has_bot
            && let Some(token) = self.own_token_for(id)
        {
            self.edit_tokens.keep(id, token);
        }
    }

    /// `place` is missing for a private message. The interaction says what may be attached, but only in its own channel.
    async fn prepare(&self, message: &Message, place: Option<Place>) -> Outgoing {
        let attachments = match &self.origin {
            Some(origin) if place.is_none_or(|place| self.is_in(place)) => origin.attachments,
            _ => Attachments::Allowed,
        };
        if message.picture.is_none() && message.file.is_none() {
            return Outgoing::new(message, attachments);
        }
        let apology = Message { reader: message.reader, ..say!("apology").into() };
        let message = message.clone();
        let drawn = tokio::task::spawn_blocking(move || Outgoing::new(&message, attachments)).await;
        drawn.unwrap_or_else(|_| Outgoing::new(&apology, attachments))
    }
}

impl Frontend for Responder<'_> {
    async fn whisper(&mut self, message: &Message) {
        if self.origin.as_ref().is_none_or(|origin| origin.trigger == Trigger::Typing) {
            return;
        }
        let data = self.prepare(message, None).await;
        if self.state == AnswerState::Holding {
            self.state = AnswerState::Given;
            self.private = self.edit_token(TokenTarget::Original);
            if let Some(holding_line) = &self.private {
                logged("replace a holding answer", self.api.edit_by_token(holding_line, &data).await).ok();
            }
            return;
        }
        let data = data.private();
        let target = if self.answer(AnswerKind::Message, &data).await.is_ok() {
            Some(TokenTarget::Original)
        } else if let Some(token) = self.token() {
            logged("send a private message", self.api.follow_up(token, &data).await).ok().map(TokenTarget::FollowUp)
        } else {
            None
        };
        self.private = target.and_then(|target| self.edit_token(target));
    }

    async fn rewrite(&mut self, message: &Message) {
        if let Some(Trigger::Press(Pressed::Private, _)) = self.unanswered() {
            let data = self.prepare(message, None).await;
            self.answer(AnswerKind::Update, &data).await.ok();
        } else if let Some(private) = &self.private {
            let data = self.prepare(message, None).await;
            logged("update a private message", self.api.edit_by_token(private, &data).await).ok();
        } else {
            self.whisper(message).await;
        }
    }

    async fn post(&mut self, place: Place, message: &Message) {
        let data = self.prepare(message, Some(place)).await;
        let is_answered = self.is_in(place) && self.answer(AnswerKind::Message, &data).await.is_ok();
        if !is_answered {
            self.post_later(place, message, &data).await.ok();
        }
    }

    async fn post_view(
        &mut self,
        place: Place,
        message: &Message,
        earlier: Option<MessageId>,
    ) -> Result<Option<MessageId>, Undelivered> {
        let data = self.prepare(message, Some(place)).await;
        // Answering with a message would take away the token's right to shrink the pressed one.
        let needs_pressed = matches!(self.unanswered(), Some(Trigger::Press(_, pressed)) if Some(pressed) == earlier);
        let posted = if self.is_in(place) && !needs_pressed && self.answer(AnswerKind::Message, &data).await.is_ok() {
            self.identify_answer().await
        } else {
            Some(self.post_later(place, message, &data).await?)
        };
        if let Some(id) = posted {
            self.share_token_for(place, id);
        }
        Ok(posted)
    }

    async fn edit(&mut self, place: Place, id: MessageId, message: &Message) -> Result<(), Undelivered> {
        let data = self.prepare(message, Some(place)).await;
        let is_pressed = matches!(self.unanswered(), Some(Trigger::Press(_, pressed)) if pressed == id);
        if is_pressed && self.answer(AnswerKind::Update, &data).await.is_ok() {
            self.share_token_for(place, id);
            return Ok(());
        }
        self.hold().await;
        if let Some(token) = self.own_token_for(id).or_else(|| self.edit_tokens.get(id))
            && self.api.edit_by_token(&token, &data).await.is_ok()
        {
            return Ok(());
        }
        if !place.has_bot {
            return Err(Undelivered);
        }
        logged(&format!("edit in channel {}", place.channel), self.api.edit(place.channel, id, &data).await)
    }

    async fn suggest(&mut self, suggestions: &[Suggestion], language: Language) {
        self.answer(AnswerKind::Suggestions, &Outgoing::suggestions(suggestions, language)).await.ok();
    }

    async fn wait<T: Send>(&mut self, work: impl Future<Output = T> + Send) -> T {
        let mut work = pin!(work);
        if let Ok(done) = timeout_at(self.holding_due, &mut work).await {
            return done;
        }
        let (done, ()) = tokio::join!(work, self.hold());
        done
    }

    fn bookmark(&self) -> Option<Bookmark> {
        self.private.as_ref().map(Bookmark::from)
    }

    async fn finish(&mut self) {
        self.hold().await;
        if self.state == AnswerState::Holding
            && let Some(token) = self.token()
        {
            logged("remove a holding answer", self.api.delete_original(token).await).ok();
        }
    }
}
