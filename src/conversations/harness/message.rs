//! A message as a reader sees it.

use crate::app::protocol::{Action, Input, Message, Pressed};
use crate::discord::DiscordMarkup;
use crate::model::{Language, MessageId};
use crate::text::Localizer;

#[derive(Clone, Debug)]
pub struct ChatMessage {
    pub id: MessageId,
    pub is_private: bool,
    pub content: Message,
}

/// A button on a message.
#[derive(Clone, Debug, PartialEq)]
pub struct Tap {
    pub action: Action,
    pub label: String,
    pub message: MessageId,
    pub is_private: bool,
}

impl Tap {
    pub fn input(&self) -> Input {
        Input::Press(self.action.clone(), self.pressed())
    }

    pub fn pressed(&self) -> Pressed {
        if self.is_private { Pressed::Private } else { Pressed::Public(self.message) }
    }
}

impl ChatMessage {
    pub fn language(&self) -> Language {
        self.content.addressee.expect("the runtime gives every message an addressee").language
    }

    pub fn text(&self) -> String {
        Localizer::new(self.language(), &DiscordMarkup::USUAL).say_all(&self.content.lines, "\n")
    }

    pub fn taps(&self) -> Vec<Tap> {
        let mut taps = Vec::new();
        for button in self.content.choices() {
            let label = Localizer::plain(self.language()).say(&button.label);
            taps.push(Tap { action: button.action.clone(), label, message: self.id, is_private: self.is_private });
        }
        taps
    }
}
