//! `/help`.

use super::rulebook::Topic;
use super::{Action, Button, Effect, Handled, Message, Tone};
use crate::rules::Rules;
use crate::text::say;

pub fn show() -> Handled {
    let rules =
        Button::new(Tone::Main, say!("read-rules"), Action::Rules { rules: Rules::Standard, topic: Topic::Board });
    let learn = Button::new(Tone::Go, say!("lesson-start"), Action::Learn {});
    Ok(vec![Effect::Whisper(Message::from(say!("help")).buttons([learn, rules]))])
}
