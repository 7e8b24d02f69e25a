//! `/help`.

use crate::app::protocol::{Action, Button, Effect, Handled, Message, Tone, Topic};
use crate::rules::Rules;
use crate::text::say;

pub fn run() -> Handled {
    let first_page = Action::Rules { rules: Rules::Standard, topic: Topic::Board };
    let buttons = [
        Button::new(Tone::Go, say!("lesson-start"), Action::Learn {}),
        Button::new(Tone::Main, say!("read-rules"), first_page),
    ];
    Ok(vec![Effect::Whisper(Message::from(say!("help")).buttons(buttons))])
}
