//! An interaction's first answer. Discord takes only one, so it is safe to send it until one has arrived.

use std::time::Duration;

use futures_util::StreamExt;
use futures_util::stream::FuturesUnordered;
use serde::Deserialize;
use serde_json::json;
use serenity::all::{self as discord, InteractionId};
use serenity::http::{LightMethod, Route};
use tokio::time::{Instant, sleep_until};

use super::error::{ApiError, ErrorCode};
use super::transport::Call;
use super::{Api, SentMessage};
use crate::discord::outbound::Outgoing;
use crate::model::MessageId;

pub const ANSWER_DUE: Duration = Duration::from_secs(3);
/// A try that has been silent for this long gets a second beside it, while there is still time for one.
const SECOND_TRY_AFTER: Duration = Duration::from_millis(1500);
const FIRST_PAUSE: Duration = Duration::from_millis(100);

/// The right to answer one interaction, good for 15 minutes.
#[derive(Clone)]
pub struct Ticket {
    pub id: InteractionId,
    pub token: String,
    pub received: Instant,
}

/// The kinds of first answer, by Discord's numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AnswerKind {
    Message = 4,
    Acknowledge = 6,
    Update = 7,
    Suggestions = 8,
}

#[derive(Deserialize)]
struct Receipt {
    interaction: AnsweredInteraction,
}

#[derive(Deserialize)]
struct AnsweredInteraction {
    response_message_id: Option<discord::MessageId>,
    #[serde(default)]
    response_message_ephemeral: bool,
}

impl Receipt {
    fn message(self) -> Option<SentMessage> {
        let id = MessageId(self.interaction.response_message_id?.get());
        Some(SentMessage { id, is_private: self.interaction.response_message_ephemeral })
    }
}

impl Api {
    /// Gives the message that the answer made, if Discord said which.
    pub async fn answer(
        &self,
        ticket: &Ticket,
        kind: AnswerKind,
        data: &Outgoing,
    ) -> Result<Option<SentMessage>, ApiError> {
        let body = json!({ "type": kind as u8, "data": data.body });
        let route = Route::InteractionResponse { interaction_id: ticket.id, token: &ticket.token };
        let query = if kind == AnswerKind::Message { Some(("with_response", "true")) } else { None };
        let call = Call {
            query,
            body: Some(&body),
            file: data.file(),
            timeout: ANSWER_DUE,
            ..Call::new(LightMethod::Post, route)
        };
        let one_try = || self.transport.send::<Option<Receipt>>(&call);

        let mut tries = FuturesUnordered::from_iter([one_try()]);
        let mut next_try = Instant::now() + SECOND_TRY_AFTER;
        let mut pause = FIRST_PAUSE;
        let mut doubt = None;
        loop {
            let due = ticket.received + ANSWER_DUE;
            let error = tokio::select! {
                biased;
                Some(result) = tries.next() => match result {
                    Ok(receipt) => return Ok(receipt.and_then(Receipt::message)),
                    Err(error) => error,
                },
                () = sleep_until(next_try), if next_try < due => {
                    tries.push(one_try());
                    next_try = Instant::now() + SECOND_TRY_AFTER;
                    continue;
                }
            };
            if error.has_code(ErrorCode::ALREADY_ANSWERED) && (doubt.is_some() || !tries.is_empty()) {
                return Ok(None);
            }
            next_try = match error {
                ApiError::Refused { .. } => due,
                ApiError::RateLimited(wait) => Instant::now() + wait,
                ApiError::Unsure(_) | ApiError::Unreachable(_) => Instant::now() + pause,
            };
            pause *= 2;
            if tries.is_empty() && next_try >= due {
                return Err(doubt.unwrap_or(error));
            }
            if error.is_unsure() {
                doubt = Some(error);
            }
        }
    }
}
