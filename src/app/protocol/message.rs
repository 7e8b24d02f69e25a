//! A message before it has a language or a front end.

use bytes::Bytes;

use super::action::Action;
use crate::model::{Language, UserId};
use crate::render::{Graph, Scene};
use crate::text::{Phrase, say};

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub lines: Vec<Phrase>,
    pub picture: Option<Picture>,
    /// Attached where there is no picture.
    pub file: Option<File>,
    pub controls: Vec<Controls>,
    /// The only users whom a mention in the lines may notify.
    pub pings: Vec<UserId>,
    /// Whom it is written for, if not the caller.
    pub addressee: Option<Addressee>,
}

/// How somebody likes their messages.
#[derive(Clone, Copy, Debug, Default)]
pub struct Addressee {
    pub language: Language,
    pub text_board: bool,
}

impl From<Language> for Addressee {
    fn from(language: Language) -> Self {
        Self { language, text_board: false }
    }
}

#[derive(Clone, Debug)]
pub enum File {
    Graph { graph: Graph, title: Phrase, alt: Phrase },
    Bytes { name: &'static str, bytes: Bytes },
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub caption: Phrase,
    /// Sentences that stand in for the picture.
    pub alt: Vec<Phrase>,
    /// What the symbols mean if it is drawn as text.
    pub legend: Phrase,
}

/// Choices that belong together. The front end starts a row for each group if it has room.
#[derive(Clone, Debug)]
pub enum Controls {
    Buttons(Vec<Button>),
    Menu { prompt: Phrase, choices: Vec<Button> },
}

#[derive(Clone, Debug)]
pub struct Button {
    pub label: Phrase,
    pub action: Action,
    pub tone: Tone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tone {
    Quiet,
    Main,
    Go,
    Danger,
    /// It cannot be pressed, and only keeps the others in their places.
    Disabled,
}

impl Button {
    pub fn new(tone: Tone, label: Phrase, action: Action) -> Self {
        Self { label, action, tone }
    }
}

impl From<Phrase> for Message {
    fn from(line: Phrase) -> Self {
        Self::of([line])
    }
}

impl Message {
    pub fn of(lines: impl IntoIterator<Item = Phrase>) -> Self {
        Self { lines: lines.into_iter().collect(), ..Self::default() }
    }

    pub fn picture(self, picture: Picture) -> Self {
        Self { picture: Some(picture), ..self }
    }

    pub fn file(self, file: File) -> Self {
        Self { file: Some(file), ..self }
    }

    pub fn written_for(self, addressee: impl Into<Addressee>) -> Self {
        Self { addressee: Some(addressee.into()), ..self }
    }

    /// Adds a group of buttons, unless there are none.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        if !buttons.is_empty() {
            self.controls.push(Controls::Buttons(buttons));
        }
        self
    }

    /// The question before an act that cannot be taken back.
    pub fn confirming(question: Phrase, action: Action) -> Self {
        Self::from(question).buttons([Button::new(Tone::Danger, say!("confirm"), action)])
    }

    pub fn menu(mut self, prompt: Phrase, choices: impl IntoIterator<Item = (Phrase, Action)>) -> Self {
        let choices = choices.into_iter().map(|(label, action)| Button::new(Tone::Quiet, label, action)).collect();
        self.controls.push(Controls::Menu { prompt, choices });
        self
    }

    /// Adds a group for each row.
    pub fn rows(self, rows: Vec<Vec<Button>>) -> Self {
        rows.into_iter().fold(self, Self::buttons)
    }

    /// Every button and menu choice that can be pressed, in reading order.
    pub fn choices(&self) -> impl Iterator<Item = &Button> {
        let all = self.controls.iter().flat_map(|controls| match controls {
            Controls::Buttons(buttons) => buttons,
            Controls::Menu { choices, .. } => choices,
        });
        all.filter(|button| button.tone != Tone::Disabled)
    }
}
