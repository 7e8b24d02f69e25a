//! Prints messages one after another, and remembers the latest choices.

use std::io::{self, Write};

use super::text::as_text;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{Action, Input, Message, Pressed, Suggestion};
use crate::model::{Language, Leftover, MessageId, Place, Posted, UserId};
use crate::runtime::{Arrival, Extent, Frontend, Journal};
use crate::text::Localizer;

const CHOICES_ON_A_LINE: usize = 4;

pub struct Screen<W> {
    output: W,
    /// The first failure to write, which ends the game at the next prompt.
    error: Option<io::Error>,
    /// Those of the last message that had any.
    choices: Vec<Action>,
    at_keyboard: UserId,
    game_is_over: bool,
}

impl<W: Write> Screen<W> {
    pub fn new(output: W, at_keyboard: UserId) -> Self {
        Self { output, error: None, choices: Vec::new(), at_keyboard, game_is_over: false }
    }

    /// Whoever was pinged last.
    pub fn at_keyboard(&self) -> UserId {
        self.at_keyboard
    }

    pub fn game_is_over(&self) -> bool {
        self.game_is_over
    }

    /// The press that a line stands for, if it is the number of a choice.
    pub fn choice(&self, line: &str) -> Option<Input> {
        let number: usize = line.parse().ok()?;
        let action = self.choices.get(number.checked_sub(1)?)?;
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
        self.at_keyboard = message.ping.unwrap_or(self.at_keyboard);
        // Only the final board offers a rematch.
        self.game_is_over |= message.choices().any(|button| matches!(button.action, Action::Rematch { .. }));
        if let Err(error) = self.write(message) {
            self.error.get_or_insert(error);
        }
    }

    fn write(&mut self, message: &Message) -> io::Result<()> {
        writeln!(self.output, "{}", as_text(message))?;
        // What these two offer can be typed, or is still on the screen.
        let is_needless = |action: &Action| matches!(action, Action::Menu { .. } | Action::Recap { .. });
        let buttons: Vec<_> = message.choices().filter(|button| !is_needless(&button.action)).collect();
        if buttons.is_empty() || self.game_is_over {
            return Ok(());
        }
        self.choices.clear();
        let mut labels = Vec::new();
        for button in buttons {
            self.choices.push(button.action.clone());
            labels.push(format!("[{}] {}", self.choices.len(), Localizer::plain(Language::English).say(&button.label)));
        }
        for line in labels.chunks(CHOICES_ON_A_LINE) {
            writeln!(self.output, "  {}", line.join("   "))?;
        }
        Ok(())
    }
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
