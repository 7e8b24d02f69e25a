//! Prints messages one after another, and remembers the latest choices.

use std::io::{self, Write};

use super::text::as_text;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{Action, Button, Input, Message, Pressed, Suggestion, Tone};
use crate::model::{Language, Leftover, MessageId, Place, Posted, UserId};
use crate::runtime::{Arrival, Extent, Frontend, Journal};
use crate::text::{Localizer, say};

const CHOICES_ON_A_LINE: usize = 4;

pub struct Screen<W> {
    output: W,
    /// The first failure to write, which ends the program at the next prompt.
    error: Option<io::Error>,
    /// Those of the last message that had any, each with its label.
    choices: Vec<(String, Action)>,
    at_keyboard: UserId,
}

impl<W: Write> Screen<W> {
    pub fn new(output: W, at_keyboard: UserId) -> Self {
        Self { output, error: None, choices: Vec::new(), at_keyboard }
    }

    /// Whoever was pinged last.
    pub fn at_keyboard(&self) -> UserId {
        self.at_keyboard
    }

    /// The press that a line in lower case stands for, if it is the number or the label of a choice.
    pub fn choice(&self, line: &str) -> Option<Input> {
        let (_, action) = match line.parse::<usize>() {
            Ok(number) => self.choices.get(number.checked_sub(1)?)?,
            Err(_) => self.choices.iter().find(|(label, _)| label.to_lowercase() == line)?,
        };
        Some(Input::Press(action.clone(), Pressed::Private))
    }

    pub fn prompt(&mut self) -> io::Result<()> {
        write!(self.output, "> ")?;
        self.flush()
    }

    pub fn flush(&mut self) -> io::Result<()> {
        match self.error.take() {
            Some(error) => Err(error),
            None => self.output.flush(),
        }
    }

    pub fn print(&mut self, message: &Message) {
        self.at_keyboard = message.pings.first().copied().unwrap_or(self.at_keyboard);
        if let Err(error) = self.write(message) {
            self.error.get_or_insert(error);
        }
    }

    fn write(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", as_text(message))?;
        let buttons = buttons(message);
        if buttons.is_empty() {
            return Ok(());
        }
        let localizer = Localizer::plain(message.addressee.unwrap_or_default().language);
        self.choices = buttons.into_iter().map(|button| (localizer.say(&button.label), button.action)).collect();
        let labels: Vec<_> =
            (1..).zip(&self.choices).map(|(number, (label, _))| format!("[{number}] {label}")).collect();
        for line in labels.chunks(CHOICES_ON_A_LINE) {
            writeln!(self.output, "  {}", line.join("   "))?;
        }
        Ok(())
    }
}

/// Those of a message's buttons that are of use here. A finished game gets one more, for its record.
fn buttons(message: &Message) -> Vec<Button> {
    let mut buttons = Vec::new();
    for button in message.choices() {
        match button.action {
            // What these offer can be typed, or is still on the screen.
            Action::Menu { .. } | Action::Recap { .. } => {}
            // There is no channel to share with, and no way to show an animation.
            Action::Share { .. } | Action::Replay { .. } => {}
            Action::Review { game } => {
                let record = Button::new(Tone::Quiet, say!("terminal-record"), Action::GameRecord { game });
                buttons.extend([button.clone(), record]);
            }
            _ => buttons.push(button.clone()),
        }
    }
    buttons
}

/// Nothing that has been printed can be changed, so all messages have one id, and every change is a new message.
impl<W: Write + Send> Frontend for Screen<W> {
    async fn whisper(&mut self, message: &Message) {
        self.print(message);
    }

    async fn rewrite(&mut self, message: &Message) {
        self.print(message);
    }

    async fn post(&mut self, _: Place, message: &Message) {
        self.print(message);
    }

    async fn post_view(
        &mut self,
        _: Place,
        message: &Message,
        _: Option<&Posted>,
        _: &mut Journal<'_>,
    ) -> Result<Arrival, Undelivered> {
        self.print(message);
        Ok(Arrival::Public(Posted { id: MessageId::default(), bookmark: None }))
    }

    async fn edit_view(&mut self, _: Place, _: &Posted, _: &Message, _: Extent) -> Result<Posted, Undelivered> {
        Err(Undelivered::Impossible)
    }

    async fn remove(&mut self, _: Place, _: &Leftover) -> Result<(), Undelivered> {
        Err(Undelivered::Impossible)
    }

    async fn suggest(&mut self, _: &[Suggestion], _: Language) {}
}
