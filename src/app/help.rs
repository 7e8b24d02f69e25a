//! `/help`.

use super::rulebook::Topic;
use super::{Action, Button, Effect, Handled, Message, Tone};
use crate::rules::Rules;
use crate::text::say;

pub fn show() -> Handled {
    let rules = Button::new(
        Tone::Main,
        say!("read-rules"),
        Action::Rules { rules: Rules::Standard, topic: Topic::Board },
    );
    Ok(vec![Effect::Whisper(Message::from(say!("help")).buttons([rules]))])
}
