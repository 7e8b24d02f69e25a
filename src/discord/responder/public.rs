//! The messages that a whole channel sees.
//!
//! A new one goes by the first of three routes that is open. The first answer can be looked up by its token, and
//! counts against no limit. A post as the bot has a nonce. A follow-up has neither, and so comes last.

use super::Responder;
use super::answering::Answering;
use super::channel::arrival;
use super::locator::{self, Likeness, Locator};
use crate::app::outbox::Undelivered;
use crate::app::protocol::{Message, Pressed};
use crate::discord::api::{Address, AnswerKind, EditToken, Nonce, Twice, with_retries};
use crate::discord::inbound::Trigger;
use crate::discord::outbound::{FilePermission, Outgoing};
use crate::model::{Leftover, Place, Posted};
use crate::runtime::{Arrival, Extent, Frontend, Journal};

impl<'a> Responder<'a> {
    /// The interaction, if it is in this channel.
    fn answering_in(&mut self, place: Place) -> Option<&mut Answering<'a>> {
        self.answering.as_mut().filter(|answering| answering.origin.place.channel == place.channel)
    }

    pub(super) async fn post_once(&mut self, place: Place, message: &Message) {
        let data = self.prepare(message, Some(place)).await;
        if let Some(answering) = self.answering_in(place).filter(|answering| answering.is_due()) {
            answering.answer(AnswerKind::Message, &data).await.ok();
        } else if let Some(token) = self.answering_in(place).and_then(|answering| answering.token()).map(String::from) {
            let sent = with_retries(Twice::Harmful, || self.api.follow_up(&token, &data)).await;
            self.has_lost_a_post |= sent.inspect_err(|error| tracing::warn!("could not follow up: {error}")).is_err();
        }
    }

    pub(super) async fn post_followed(
        &mut self,
        place: Place,
        message: &Message,
        earlier: Option<&Posted>,
        journal: &mut Journal<'_>,
    ) -> Result<Arrival, Undelivered> {
        let channel = self.channel(place);
        if !channel.place.has_bot && self.answering_in(place).is_none() {
            return Err(Undelivered::Impossible);
        }
        let data = self.prepare(message, Some(place)).await;
        let cause = self.answering.as_ref().map(|answering| answering.origin.ticket.id);
        let likeness = Likeness::of(&data, earlier, cause);

        if let Some(answering) = self.answering_in(place)
            && answering.is_due()
            && !needs_pressed_message(answering, earlier)
        {
            let token = EditToken::original(&answering.origin.ticket.token);
            journal.note(Locator::Answer(token.clone(), likeness.clone()).into()).await;
            match answering.answer(AnswerKind::Message, &data).await {
                Ok(Some(sent)) => return Ok(arrival(sent, Some(token))),
                Ok(None) => {
                    let echo = channel.api.get(Address::Token(&token)).await.map_err(|_| Undelivered::Failed)?;
                    return Ok(arrival(echo.sent(), Some(token)));
                }
                Err(error) if error.is_unsure() => return Err(Undelivered::Failed),
                Err(_) => {}
            }
        }

        self.hold().await;
        let mut why = Undelivered::Impossible;
        if channel.place.has_bot {
            match channel.post(Nonce::random(), &likeness, message, &data, journal).await {
                Ok(sent) => return Ok(arrival(sent, None)),
                Err(error) => why = channel.undelivered("post", &error),
            }
        }
        match why {
            Undelivered::Refused | Undelivered::Impossible => self.follow_up(place, &data, earlier).await.ok_or(why),
            Undelivered::Later(_) | Undelivered::Failed => Err(why),
        }
    }

    /// Gives nothing if it certainly did not arrive.
    async fn follow_up(&mut self, place: Place, data: &Outgoing, earlier: Option<&Posted>) -> Option<Arrival> {
        let channel = self.channel(place);
        let token = self.answering_in(place)?.token()?;
        match channel.api.follow_up(token, data).await {
            Ok(echo) => Some(arrival(echo.sent(), Some(EditToken::follow_up(token, echo.sent().id)))),
            Err(error) => {
                channel.undelivered("follow up", &error);
                self.has_lost_a_post |= earlier.is_none();
                error.is_unsure().then_some(Arrival::Untraceable)
            }
        }
    }

    pub(super) async fn edit_followed(
        &mut self,
        place: Place,
        posted: &Posted,
        message: &Message,
        extent: Extent,
    ) -> Result<Posted, Undelivered> {
        let data = match extent {
            Extent::Whole => self.prepare(message, Some(place)).await,
            Extent::Text => Outgoing::text_only(message, self.attachments(Some(place))),
        };
        let id = posted.id;
        let mut token = None;
        if let Some(answering) = self.answering_in(place) {
            if answering.is_due()
                && answering.pressed() == Some(id)
                && answering.answer(AnswerKind::Update, &data).await.is_ok()
            {
                return Ok(locator::posted(id, answering.token_for_pressed(id)));
            }
            token = answering.token_for_pressed(id);
        }
        let token = token.or_else(|| Locator::token_in(posted.bookmark.as_ref()));
        let channel = self.channel(place);
        let echo = self.wait(channel.edit(id, token.as_ref(), &data)).await?;
        // With no interaction to say so, only the message itself shows that its channel takes no files.
        if echo.attachments.is_empty() {
            let as_text = Outgoing::new(message, FilePermission::Forbidden);
            if as_text.content() != data.content() {
                self.wait(channel.edit(id, token.as_ref(), &as_text)).await?;
            }
        }
        Ok(locator::posted(id, token))
    }

    pub(super) async fn remove_leftover(&mut self, place: Place, leftover: &Leftover) -> Result<(), Undelivered> {
        let mut leftover = leftover.clone();
        if let Some(answering) = self.answering_in(place)
            && let Some(pressed) = answering.pressed().filter(|&pressed| leftover.message == Some(pressed))
        {
            answering.hold().await;
            if let Some(token) = answering.token_for_pressed(pressed) {
                leftover = locator::posted(pressed, Some(token)).into();
            }
        }
        let channel = self.channel(place);
        self.wait(channel.remove(&leftover)).await
    }
}

/// Whether only this interaction's token could delete the pressed message. Answering with a new message would
/// turn the token to that one.
fn needs_pressed_message(answering: &Answering, earlier: Option<&Posted>) -> bool {
    let Trigger::Press(Pressed::Public(pressed), _) = answering.origin.trigger else { return false };
    let has_own_token = earlier.is_some_and(|earlier| earlier.id == pressed && earlier.bookmark.is_some());
    !answering.origin.place.has_bot && !has_own_token
}
