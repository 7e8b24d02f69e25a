//! Asking the caller whether they mean it.

use crate::app::protocol::{Action, Effect, Handled, Message};
use crate::text::Phrase;

pub fn ask(question: Phrase, action: Action) -> Handled {
    Ok(vec![Effect::Whisper(Message::confirming(question, action))])
}
