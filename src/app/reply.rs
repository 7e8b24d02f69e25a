//! What the use cases ask of a front end.

use super::{Failure, Handled, Job, Message, Reader};
use crate::model::{GameId, Place};
use crate::text::{Phrase, say};

pub struct Reply {
    /// The caller, for whom messages without a reader of their own are written.
    pub reader: Reader,
    /// To be carried out in order.
    pub effects: Vec<Effect>,
}

pub enum Effect {
    /// A new message that only the caller sees.
    Whisper(Message),
    /// A new message for the whole channel.
    Post(Place, Message),
    /// Replaces the latest whisper or, without one, the message whose button was pressed.
    Rewrite(Message),
    /// Brings the channel's view of a game up to date; see [`super::App::board`].
    Board(GameId),
    Suggest(Vec<Suggestion>),
    Think(Job),
}

#[derive(Clone, Debug)]
pub struct Suggestion {
    pub label: Phrase,
    pub text: String,
}

impl Reply {
    pub(super) fn new(reader: Reader, handled: Handled) -> Self {
        match handled {
            Ok(effects) => Self { reader, effects },
            Err(Failure::Refused(refusal)) => Self { reader, effects: vec![Effect::Whisper(*refusal)] },
            Err(Failure::Store(error)) => {
                tracing::error!("a request failed and changed nothing: {error}");
                Self::apology(reader)
            }
        }
    }

    /// The answer to a request that failed through no fault of the caller's.
    pub fn apology(reader: Reader) -> Self {
        Self::whisper(reader, say!("apology"))
    }

    pub fn whisper(reader: Reader, line: Phrase) -> Self {
        Self { reader, effects: vec![Effect::Whisper(line.into())] }
    }
}
