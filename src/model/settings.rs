//! What people and servers have chosen.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::colour::Colour;
use super::language::Language;

/// One person's, in every server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub language: Option<Language>,
    pub colour: Option<Colour>,
    pub pings: bool,
    pub challenges: bool,
    pub text_board: bool,
    /// Razana answers at once, instead of a step at a time.
    pub instant_razana: bool,
    /// With the darker stones, the board is turned round on their turns.
    pub own_side: bool,
    /// The lesson is offered once, with a person's first game.
    pub lesson_offered: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            language: None,
            colour: None,
            pings: true,
            challenges: true,
            text_board: false,
            instant_razana: false,
            own_side: false,
            lesson_offered: false,
        }
    }
}

/// The preferences that are either on or off.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Pings,
    Challenges,
    TextBoard,
    InstantRazana,
    OwnSide,
}

impl Preferences {
    pub fn is_on(self, switch: Switch) -> bool {
        match switch {
            Switch::Pings => self.pings,
            Switch::Challenges => self.challenges,
            Switch::TextBoard => self.text_board,
            Switch::InstantRazana => self.instant_razana,
            Switch::OwnSide => self.own_side,
        }
    }

    pub fn with(self, switch: Switch, on: bool) -> Self {
        match switch {
            Switch::Pings => Self { pings: on, ..self },
            Switch::Challenges => Self { challenges: on, ..self },
            Switch::TextBoard => Self { text_board: on, ..self },
            Switch::InstantRazana => Self { instant_razana: on, ..self },
            Switch::OwnSide => Self { own_side: on, ..self },
        }
    }
}

/// A server's seasons count from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Season(pub u32);

impl fmt::Display for Season {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Season {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}
