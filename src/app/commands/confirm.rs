//! The question before an act that cannot be taken back.

use crate::app::protocol::{Action, Button, Effect, Handled, Message, Tone};
use crate::text::{Phrase, say};

pub fn ask(question: Phrase, action: Action) -> Handled {
    let confirm = Button::new(Tone::Danger, say!("confirm"), action);
    Ok(vec![Effect::Whisper(Message::from(question).buttons([confirm]))])
}
