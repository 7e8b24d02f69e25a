//! Writes messages by the best route that is still open: the first answer, then the interaction's
//! token, then the channel.

use std::pin::pin;
use std::sync::Arc;
use std::time::Duration;

use tokio::time::{Instant, timeout_at};

use super::api::{Answer, ApiError, MISSING_PERMISSIONS, Ticket};
use super::bot::Bot;
use super::inbound::{Origin, Trigger};
use super::keyring::Key;
use super::outbound::{Outgoing, Pictures};
use crate::app::{Message, Reader, Suggestion};
use crate::model::{MessageId, Place};
use crate::text::say;

/// A first answer is due in three seconds; after this long, a holding answer is sent.
const PATIENCE: Duration = Duration::from_millis(1800);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stage {
    Unanswered,
    /// Holds the id of the message that the token calls its original, if that is known.
    Answered(Option<MessageId>),
    /// There is no interaction, or its first answer failed.
    Closed,
}

/// What became of a new message.
pub enum Posted {
    As(MessageId),
    /// It is there, but its id could not be learnt.
    Unidentified,
    Not,
}

pub struct Line {
    bot: Arc<Bot>,
    origin: Option<Origin>,
    stage: Stage,
    follow_up: Option<MessageId>,
    private_follow_up: Option<MessageId>,
    opened: Instant,
    pub reader: Reader,
}

fn logged<T>(what: &str, result: Result<T, ApiError>) -> Option<T> {
    result.inspect_err(|error| tracing::warn!("could not {what}: {error}")).ok()
}

impl Line {
    pub fn new(bot: Arc<Bot>, origin: Option<Origin>) -> Self {
        let stage = if origin.is_some() { Stage::Unanswered } else { Stage::Closed };
        Self {
            bot,
            origin,
            stage,
            follow_up: None,
            private_follow_up: None,
            opened: Instant::now(),
            reader: Reader::default(),
        }
    }

    /// What is still waiting for its first answer.
    pub fn unanswered(&self) -> Option<Trigger> {
        self.origin.as_ref().filter(|_| self.stage == Stage::Unanswered).map(|origin| origin.trigger)
    }

    /// Waits for `work`, and sends a holding answer if it takes too long.
    pub async fn patiently<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        match timeout_at(self.opened + PATIENCE, &mut work).await {
            Ok(done) => done,
            Err(_) => tokio::join!(work, self.hold()).0,
        }
    }

    /// Makes sure that the interaction has had its first answer.
    pub async fn hold(&mut self) {
        match self.unanswered() {
            None => {}
            Some(Trigger::Press(_)) => _ = self.answer(Answer::Acknowledge, &Outgoing::default()).await,
            Some(Trigger::Typing) => self.suggest(&[]).await,
            // A deferral would fix whether the real answer is private before that is known.
            Some(Trigger::Command) => self.whisper(&say!("one-moment").into()).await,
        }
    }

    pub async fn suggest(&mut self, suggestions: &[Suggestion]) {
        self.answer(Answer::Suggestions, &Outgoing::suggestions(suggestions, self.reader.language)).await;
    }

    pub async fn whisper(&mut self, message: &Message) {
        if self.origin.as_ref().is_none_or(|origin| origin.trigger == Trigger::Typing) {
            return;
        }
        let data = self.prepare(message, None).await.private();
        if !self.answer(Answer::Message, &data).await
            && let Some(ticket) = self.ticket()
        {
            self.private_follow_up = logged("send a private message", self.bot.api.follow_up(ticket, &data).await);
            if self.private_follow_up.is_none() {
                // A later rewrite must not land on a public message instead.
                self.stage = Stage::Closed;
            }
        }
    }

    /// Replaces the latest private message of this interaction or, if it has made none, the pressed one.
    pub async fn rewrite(&mut self, message: &Message) {
        let data = self.prepare(message, None).await;
        if !self.answer(Answer::Update, &data).await
            && let Some(ticket) = self.ticket()
        {
            let edited = match self.private_follow_up {
                Some(whisper) => self.bot.api.edit_follow_up(ticket, whisper, &data).await,
                None => self.bot.api.edit_original(ticket, &data).await,
            };
            logged("update a message", edited);
        }
    }

    /// Posts for everyone to see. A first answer's id costs another request, so it is fetched only if `identify`.
    pub async fn post(&mut self, place: Place, message: &Message, identify: bool) -> Posted {
        let (data, bot) = (self.prepare(message, Some(place)).await, self.bot.clone());
        let answers = self.is_in(place) && (self.unanswered() == Some(Trigger::Command) || !identify);
        if answers && self.answer(Answer::Message, &data).await {
            let Some(ticket) = self.ticket().filter(|_| identify) else {
                return Posted::Unidentified;
            };
            let found = logged("find a posted message", bot.api.original(ticket).await);
            self.stage = Stage::Answered(found);
            return found.map_or(Posted::Unidentified, Posted::As);
        }
        self.hold().await;
        if let Some(ticket) = self.ticket().filter(|_| self.is_in(place))
            && let Some(posted) = logged("follow up", bot.api.follow_up(ticket, &data).await)
        {
            self.follow_up = Some(posted);
            return Posted::As(posted);
        }
        if !place.has_bot {
            return Posted::Not;
        }
        let mut result = bot.api.post(place.channel, &data).await;
        if message.picture.is_some() && result.as_ref().is_err_and(|error| error.has_code(MISSING_PERMISSIONS)) {
            result = bot.api.post(place.channel, &Outgoing::new(message, self.reader, Pictures::Forbidden)).await;
        }
        logged(&format!("post in channel {}", place.channel), result).map_or(Posted::Not, Posted::As)
    }

    /// Returns whether the message `id` now shows `message`.
    pub async fn edit(&mut self, place: Place, id: MessageId, message: &Message) -> bool {
        let (data, bot) = (self.prepare(message, Some(place)).await, self.bot.clone());
        if self.unanswered() == Some(Trigger::Press(id)) && self.answer(Answer::Update, &data).await {
            return true;
        }
        self.hold().await;
        let kept = bot.keys.take(id);
        let by_token = match self.key_to(id).or(kept) {
            Some(Key { ticket, is_original: true }) => bot.api.edit_original(&ticket, &data).await.is_ok(),
            Some(Key { ticket, is_original: false }) => bot.api.edit_follow_up(&ticket, id, &data).await.is_ok(),
            None => false,
        };
        by_token
            || place.has_bot
                && logged(&format!("edit in channel {}", place.channel), bot.api.edit(place.channel, id, &data).await)
                    .is_some()
    }

    /// This interaction's right to edit a message, if it has one.
    pub fn key_to(&self, message: MessageId) -> Option<Key> {
        let is_original = self.stage == Stage::Answered(Some(message));
        self.ticket()
            .filter(|_| is_original || self.follow_up == Some(message))
            .map(|ticket| Key { ticket: ticket.clone(), is_original })
    }

    fn is_in(&self, place: Place) -> bool {
        self.origin.as_ref().is_some_and(|origin| origin.channel == place.channel)
    }

    /// The interaction's token, once the first answer has made it good for more.
    fn ticket(&self) -> Option<&Ticket> {
        self.origin.as_ref().filter(|_| matches!(self.stage, Stage::Answered(_))).map(|origin| &origin.ticket)
    }

    /// Gives the first answer, if it is still to be given. Returns whether it arrived.
    async fn answer(&mut self, kind: Answer, data: &Outgoing) -> bool {
        let Some(origin) = self.origin.as_ref().filter(|_| self.stage == Stage::Unanswered) else {
            return false;
        };
        let arrived = logged("answer an interaction", self.bot.api.answer(&origin.ticket, kind, data).await).is_some();
        self.stage = match (kind, origin.trigger) {
            _ if !arrived => Stage::Closed,
            (Answer::Acknowledge | Answer::Update, Trigger::Press(pressed)) => Stage::Answered(Some(pressed)),
            _ => Stage::Answered(None),
        };
        arrived
    }

    /// The interaction says what may be attached, but only in its own channel.
    async fn prepare(&self, message: &Message, place: Option<Place>) -> Outgoing {
        let origin = self.origin.as_ref().filter(|_| place.is_none_or(|place| self.is_in(place)));
        let (reader, pictures) = (self.reader, origin.map_or(Pictures::Attached, |origin| origin.pictures));
        if message.picture.is_none() && message.file.is_none() {
            return Outgoing::new(message, reader, pictures);
        }
        let message = message.clone();
        let drawn = tokio::task::spawn_blocking(move || Outgoing::new(&message, reader, pictures)).await;
        drawn.unwrap_or_else(|_| Outgoing::new(&say!("apology").into(), reader, pictures))
    }
}
