//! What can be done in a channel with no interaction to answer: by a stored token, or as the bot.

use super::locator::{self, Likeness, Locator};
use crate::app::outbox::Undelivered;
use crate::app::protocol::Message;
use crate::discord::api::{ANSWER_DUE, Address, Api, ApiError, Echo, EditToken, ErrorCode, Nonce, SentMessage};
use crate::discord::outbound::{FilePermission, Outgoing};
use crate::model::{Bookmark, Leftover, MessageId, Place, Seconds, UserId};
use crate::runtime::{Arrival, Journal};
use crate::text::say;

/// Discord says "a few minutes".
const NONCE_LIFE: Seconds = Seconds::minutes(2);

#[derive(Clone, Copy)]
pub struct Channel<'a> {
    pub api: &'a Api,
    /// The bot's own.
    pub user: UserId,
    pub place: Place,
}

pub fn arrival(sent: SentMessage, token: Option<EditToken>) -> Arrival {
    let posted = locator::posted(sent.id, token);
    if sent.is_private { Arrival::Private(posted) } else { Arrival::Public(posted) }
}

impl Channel<'_> {
    /// Logs a failure, unless it is an ordinary one, and says what it means for the outbox.
    pub fn undelivered(self, what: &str, error: &ApiError) -> Undelivered {
        let why = match error {
            ApiError::RateLimited(wait) => return Undelivered::Later(Seconds::at_least(*wait)),
            _ if error.is_gone() => return Undelivered::Impossible,
            ApiError::Refused { .. } => Undelivered::Refused,
            ApiError::Unreachable(_) => Undelivered::Later(Seconds(5)),
            ApiError::Unsure(_) => Undelivered::Failed,
        };
        tracing::warn!("could not {what} in channel {}: {error}", self.place.channel);
        why
    }

    /// `data` is `message` as it has been prepared. Without the right to attach it, a board goes as text.
    ///
    /// Any try may be the one that makes the message, so the journal first learns every wording that it could have.
    pub async fn post(
        self,
        nonce: Nonce,
        likeness: &Likeness,
        message: &Message,
        data: &Outgoing,
        journal: &mut Journal<'_>,
    ) -> Result<SentMessage, ApiError> {
        let as_text = data.file().map(|_| Outgoing::new(message, FilePermission::Forbidden));
        journal.note(Locator::Post(nonce, likeness.sent_as([data].into_iter().chain(&as_text))).into()).await;

        let channel = self.place.channel;
        let mut result = self.api.post(channel, nonce, data).await;
        if let Some(as_text) = &as_text
            && result.as_ref().is_err_and(|error| error.has_code(ErrorCode::MISSING_PERMISSIONS))
        {
            result = self.api.post(channel, nonce, as_text).await;
        }
        result.map(|echo| echo.sent())
    }

    /// The token is tried first, since Discord may not let the bot itself edit what an interaction made.
    pub async fn edit(self, id: MessageId, token: Option<&EditToken>, data: &Outgoing) -> Result<Echo, Undelivered> {
        for address in self.addresses(Some(id), token) {
            match self.api.edit(address, data).await {
                Err(error) if is_dead_token(address, &error) => {}
                result => return result.map_err(|error| self.undelivered("edit a message", &error)),
            }
        }
        Err(Undelivered::Impossible)
    }

    /// See [`crate::runtime::Frontend::find_leftover`].
    pub async fn find_leftover(self, leftover: &Leftover) -> Result<Option<Leftover>, Undelivered> {
        let found = match leftover.bookmark.as_ref().and_then(Locator::read) {
            None | Some(Locator::Sent(_)) => return Ok(Some(leftover.clone())),
            Some(Locator::Answer(token, likeness)) => self.find_answer(token, &likeness).await?,
            Some(Locator::Post(nonce, likeness)) => self.find_unwanted_post(nonce, &likeness).await?,
        };
        Ok(match found {
            Some(Arrival::Public(posted) | Arrival::Private(posted)) => Some(posted.into()),
            Some(Arrival::Untraceable) | None => None,
        })
    }

    /// See [`crate::runtime::Frontend::find_view`]. `prepared` makes `message` ready to send.
    pub async fn find(
        self,
        unsure: &Bookmark,
        message: &Message,
        prepared: impl Future<Output = Outgoing>,
        journal: &mut Journal<'_>,
    ) -> Result<Option<Arrival>, Undelivered> {
        let (nonce, likeness) = match Locator::read(unsure) {
            Some(Locator::Post(nonce, likeness)) => (nonce, likeness),
            Some(Locator::Answer(token, likeness)) => return self.find_answer(token, &likeness).await,
            Some(Locator::Sent(_)) | None => return Ok(None),
        };
        if !likeness.is_younger_than(NONCE_LIFE)
            && let Some(found) = self.find_in_history(&likeness).await?
        {
            return Ok(Some(found));
        }
        self.settle_repeat(&likeness, self.post(nonce, &likeness, message, &prepared.await, journal).await).await
    }

    async fn find_answer(self, token: EditToken, likeness: &Likeness) -> Result<Option<Arrival>, Undelivered> {
        match self.api.get(Address::Token(&token)).await {
            Ok(echo) => Ok(Some(arrival(echo.sent(), Some(token)))),
            // It may still be on its way.
            Err(error) if error.is_refusal() && likeness.is_younger_than(Seconds::at_least(ANSWER_DUE)) => {
                Err(Undelivered::Later(Seconds(1)))
            }
            // A token that was never used is refused just as a dead one is.
            Err(error) if error.is_refusal() => self.find_in_history(likeness).await,
            Err(error) => Err(self.undelivered("look for an answer", &error)),
        }
    }

    /// Posting with the same nonce gives the message if it arrived, and otherwise a blank one that pings nobody.
    async fn find_unwanted_post(self, nonce: Nonce, likeness: &Likeness) -> Result<Option<Arrival>, Undelivered> {
        let blank = Message::from(say!("verbatim", text = "…".to_owned()));
        let data = Outgoing::new(&blank, FilePermission::Allowed);
        if !likeness.is_younger_than(NONCE_LIFE) {
            let history = self.history().await?;
            // An earlier try may have left the blank.
            let found =
                self.find_among(&history, likeness).or_else(|| self.find_among(&history, &likeness.saying(&data)));
            // The history may be hidden, and a later try's nonce still alive.
            if found.is_some() || !likeness.was_last_sent_within(NONCE_LIFE) {
                return Ok(found);
            }
        }
        let repeat = self.api.post(self.place.channel, nonce, &data).await;
        self.settle_repeat(likeness, repeat.map(|echo| echo.sent())).await
    }

    /// What a post that was sent again with its nonce shows of the first.
    async fn settle_repeat(
        self,
        likeness: &Likeness,
        repeat: Result<SentMessage, ApiError>,
    ) -> Result<Option<Arrival>, Undelivered> {
        let error = match repeat {
            Ok(sent) => return Ok(Some(arrival(sent, None))),
            Err(error) => error,
        };
        if error.is_refusal() {
            // That the channel refuses now says nothing of then. If it shows nothing, the nonce may yet tell.
            let history = self.history().await?;
            if !history.is_empty() || !likeness.is_younger_than(NONCE_LIFE) {
                return Ok(self.find_among(&history, likeness));
            }
        }
        Err(self.undelivered("post again", &error))
    }

    async fn find_in_history(self, likeness: &Likeness) -> Result<Option<Arrival>, Undelivered> {
        Ok(self.find_among(&self.history().await?, likeness))
    }

    fn find_among(self, history: &[Echo], likeness: &Likeness) -> Option<Arrival> {
        likeness.find_among(history, self.user).map(|found| arrival(found.sent(), None))
    }

    /// The latest messages, or none if the bot may not read them.
    async fn history(self) -> Result<Vec<Echo>, Undelivered> {
        if !self.place.has_bot {
            return Ok(Vec::new());
        }
        match self.api.latest_messages(self.place.channel).await {
            Err(error) if error.is_refusal() => Ok(Vec::new()),
            result => result.map_err(|error| self.undelivered("read the latest messages", &error)),
        }
    }

    pub async fn remove(self, leftover: &Leftover) -> Result<(), Undelivered> {
        let (id, token) = (leftover.message, Locator::token_in(leftover.bookmark.as_ref()));
        if id.is_some_and(|id| self.api.deleted.lock().contains(&id)) {
            return Ok(());
        }
        for address in self.addresses(id, token.as_ref()) {
            match self.api.delete(address).await {
                Err(error) if is_dead_token(address, &error) => {}
                Err(error) if !error.is_gone() => return Err(self.undelivered("delete a message", &error)),
                _ => {
                    if let Some(id) = id {
                        self.api.deleted.lock().insert(id);
                    }
                    return Ok(());
                }
            }
        }
        Err(Undelivered::Impossible)
    }

    /// A token's requests count against no limit of the channel's, so it comes first.
    fn addresses(self, id: Option<MessageId>, token: Option<&EditToken>) -> Vec<Address<'_>> {
        let as_the_bot = id.filter(|_| self.place.has_bot).map(|id| Address::Channel(self.place.channel, id));
        token.map(Address::Token).into_iter().chain(as_the_bot).collect()
    }
}

fn is_dead_token(address: Address, error: &ApiError) -> bool {
    let is_token = matches!(address, Address::Token(_));
    is_token && (error.has_code(ErrorCode::UNKNOWN_WEBHOOK) || error.has_code(ErrorCode::INVALID_WEBHOOK_TOKEN))
}
