//! The messages that only the caller sees.

use super::Responder;
use crate::app::protocol::{Message, Pressed};
use crate::discord::api::{Address, AnswerKind, EditToken, Twice, with_retries};
use crate::discord::inbound::Trigger;
use crate::discord::outbound::Outgoing;

impl Responder<'_> {
    pub(super) async fn send_private(&mut self, message: &Message) {
        if self.answering.as_ref().is_none_or(|answering| answering.origin.trigger == Trigger::Typing) {
            return;
        }
        let data = self.prepare(message, None).await;
        if let Some(line) = self.answering.as_mut().and_then(|answering| answering.holding_line.take())
            && self.edit_private(&line.token, &data).await.is_some()
        {
            if let Some(removal) = line.removal {
                self.runtime.conclude_removal(removal, Ok(())).await;
            }
            self.private = Some(line.token);
            return;
        }
        self.private = self.new_private(&data.private()).await;
    }

    pub(super) async fn rewrite_private(&mut self, message: &Message) {
        let pressed = match self.answering.as_ref().map(|answering| answering.origin.trigger) {
            Some(Trigger::Press(Pressed::Private, pressed)) => Some(pressed),
            _ => None,
        };
        if self.private.is_none() && pressed.is_none() {
            return self.send_private(message).await;
        }
        let data = self.prepare(message, None).await;
        if let (None, Some(pressed), Some(answering)) = (&self.private, pressed, &mut self.answering) {
            let was_due = answering.is_due();
            if was_due {
                answering.answer(AnswerKind::Update, &data).await.ok();
            }
            self.private = answering.token_for_pressed(pressed);
            if was_due {
                return;
            }
        }
        match &self.private {
            Some(private) => drop(self.edit_private(private, &data).await),
            None => self.private = self.new_private(&data.private()).await,
        }
    }

    async fn new_private(&mut self, data: &Outgoing) -> Option<EditToken> {
        let answering = self.answering.as_mut()?;
        if answering.is_due() {
            answering.answer(AnswerKind::Message, data).await.ok()?;
            return answering.token().map(EditToken::original);
        }
        let token = answering.token()?;
        let sent = with_retries(Twice::Harmful, || self.api.follow_up(token, data)).await;
        let sent = sent.inspect_err(|error| tracing::warn!("could not send a private message: {error}")).ok()?;
        Some(EditToken::follow_up(token, sent.sent().id))
    }

    /// Gives nothing if it failed, which is logged.
    async fn edit_private(&self, token: &EditToken, data: &Outgoing) -> Option<()> {
        let edited = with_retries(Twice::Harmless, || self.api.edit(Address::Token(token), data)).await;
        edited.inspect_err(|error| tracing::warn!("could not update a private message: {error}")).ok().map(drop)
    }
}
