//! A message before it has a language or a front end.

use super::Action;
use crate::model::{Language, UserId};
use crate::render::{Graph, Mark, Scene};
use crate::rules::Side;
use crate::text::{Phrase, say};

const BUTTONS_IN_A_ROW: usize = 5;
const MOST_ROWS: usize = 5;

#[derive(Clone, Debug, Default)]
pub struct Message {
    pub lines: Vec<Phrase>,
    pub picture: Option<Picture>,
    pub rows: Vec<Row>,
    /// The one person whom a mention in the lines may notify.
    pub ping: Option<UserId>,
    /// Attached where there is no picture.
    pub file: Option<File>,
    /// Whom it is written for, if not the caller.
    pub reader: Option<Reader>,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Reader {
    pub language: Language,
    pub text_board: bool,
}

impl From<Language> for Reader {
    fn from(language: Language) -> Self {
        Self { language, text_board: false }
    }
}

#[derive(Clone, Debug)]
pub enum File {
    Graph { graph: Graph, title: Phrase, alt: Phrase },
    Bytes { name: &'static str, bytes: Vec<u8> },
}

#[derive(Clone, Debug)]
pub struct Picture {
    pub scene: Scene,
    pub caption: Phrase,
    /// Sentences that stand in for the picture.
    pub alt: Vec<Phrase>,
}

#[derive(Clone, Debug)]
pub enum Row {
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
}

impl Picture {
    /// What the symbols of its text form mean.
    pub fn key(&self) -> Phrase {
        let mark = |side| Mark::Stone { side, can_move: false }.symbol().to_string();
        say!(
            "text-board-key",
            light_mark = mark(Side::Light),
            light = self.scene.colours.light,
            light_count = self.scene.stones.light.len(),
            dark_mark = mark(Side::Dark),
            dark = self.scene.colours.dark,
            dark_count = self.scene.stones.dark.len(),
        )
    }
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

    /// Adds buttons, starting a new row and taking as many as they need.
    pub fn buttons(mut self, buttons: impl IntoIterator<Item = Button>) -> Self {
        let buttons: Vec<_> = buttons.into_iter().collect();
        self.rows.extend(buttons.chunks(BUTTONS_IN_A_ROW).map(|row| Row::Buttons(row.to_vec())));
        self
    }

    /// Adds `others` on a row of their own, unless `steps` already reach the last one.
    pub fn play_buttons(self, steps: Vec<Button>, others: Vec<Button>) -> Self {
        if steps.len() > (MOST_ROWS - 1) * BUTTONS_IN_A_ROW {
            self.buttons(steps.into_iter().chain(others).take(MOST_ROWS * BUTTONS_IN_A_ROW))
        } else {
            self.buttons(steps).buttons(others)
        }
    }

    pub fn menu(mut self, prompt: Phrase, choices: impl IntoIterator<Item = (Phrase, Action)>) -> Self {
        let choices = choices.into_iter().map(|(label, action)| Button::new(Tone::Quiet, label, action)).collect();
        self.rows.push(Row::Menu { prompt, choices });
        self
    }

    /// Every button and menu choice, in reading order.
    pub fn controls(&self) -> impl Iterator<Item = &Button> {
        self.rows.iter().flat_map(|(Row::Buttons(buttons) | Row::Menu { choices: buttons, .. })| buttons)
    }
}
