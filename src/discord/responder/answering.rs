//! One interaction's first answer, and what its token is good for afterwards.

use std::pin::pin;
use std::time::Duration;

use tokio::time::timeout_at;

use super::locator::Locator;
use crate::app::protocol::Message;
use crate::discord::api::{AnswerKind, Api, ApiError, EditToken, SentMessage};
use crate::discord::inbound::{Origin, Trigger};
use crate::discord::outbound::{FilePermission, Outgoing};
use crate::model::{Bookmark, Leftover, MessageId, RemovalId};
use crate::runtime::Runtime;
use crate::text::say;

/// A first answer is due in three seconds; after this long, a holding answer is sent.
const PATIENCE: Duration = Duration::from_millis(1500);

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Due,
    Given(AnswerKind),
    Failed,
}

/// A private "One moment…", which is still to be replaced or removed.
pub struct HoldingLine {
    pub token: EditToken,
    /// Its row in the outbox, by which it goes even if the program is killed.
    pub removal: Option<RemovalId>,
}

impl HoldingLine {
    pub fn leftover(&self) -> Leftover {
        Bookmark::from(Locator::Sent(self.token.clone())).into()
    }
}

pub struct Answering<'a> {
    api: &'a Api,
    runtime: &'a Runtime,
    pub origin: Origin,
    state: State,
    pub holding_line: Option<HoldingLine>,
}

impl<'a> Answering<'a> {
    pub fn new(api: &'a Api, runtime: &'a Runtime, origin: Origin) -> Self {
        Self { api, runtime, origin, state: State::Due, holding_line: None }
    }

    pub fn is_due(&self) -> bool {
        self.state == State::Due
    }

    pub fn pressed(&self) -> Option<MessageId> {
        match self.origin.trigger {
            Trigger::Press(_, message) => Some(message),
            Trigger::Command | Trigger::Typing => None,
        }
    }

    /// The token, once the first answer has made it good for more.
    pub fn token(&self) -> Option<&str> {
        matches!(self.state, State::Given(_)).then_some(&self.origin.ticket.token)
    }

    /// An answer that makes no message leaves the token pointing at the pressed one.
    pub fn token_for_pressed(&self, message: MessageId) -> Option<EditToken> {
        let points_there = matches!(self.state, State::Given(AnswerKind::Acknowledge | AnswerKind::Update));
        (points_there && self.pressed() == Some(message)).then(|| EditToken::original(&self.origin.ticket.token))
    }

    /// Gives the first answer, which must be due.
    pub async fn answer(&mut self, kind: AnswerKind, data: &Outgoing) -> Result<Option<SentMessage>, ApiError> {
        debug_assert!(self.is_due());
        let result = self.api.answer(&self.origin.ticket, kind, data).await;
        self.state = if result.is_ok() { State::Given(kind) } else { State::Failed };
        result.inspect_err(|error| tracing::warn!("could not answer an interaction: {error}"))
    }

    /// Makes sure that the interaction has had its first answer.
    pub async fn hold(&mut self) {
        if !self.is_due() {
            return;
        }
        let language = self.origin.language;
        let answered = match self.origin.trigger {
            Trigger::Typing => self.answer(AnswerKind::Suggestions, &Outgoing::suggestions(&[], language)).await,
            Trigger::Press(..) => self.answer(AnswerKind::Acknowledge, &Outgoing::default()).await,
            // A deferral would fix whether the real answer is private before that is known.
            Trigger::Command => return self.hold_with_line().await,
        };
        answered.ok();
    }

    async fn hold_with_line(&mut self) {
        let text = Message::from(say!("one-moment")).written_for(self.origin.language);
        let data = Outgoing::new(&text, FilePermission::Allowed).private();
        let line = HoldingLine { token: EditToken::original(&self.origin.ticket.token), removal: None };
        let owing = self.runtime.owe_removal(self.origin.place, line.leftover());
        let (removal, answered) = tokio::join!(owing, self.answer(AnswerKind::Message, &data));
        // If the answer failed, the outbox still removes the line in case it arrived.
        if answered.is_ok() {
            self.holding_line = Some(HoldingLine { removal, ..line });
        }
    }

    /// Waits for `work`, with a holding answer if that takes too long.
    pub async fn wait<T>(&mut self, work: impl Future<Output = T>) -> T {
        let mut work = pin!(work);
        if let Ok(done) = timeout_at(self.origin.ticket.received + PATIENCE, &mut work).await {
            return done;
        }
        let (done, ()) = tokio::join!(work, self.hold());
        done
    }
}
