//! What people and servers have chosen.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

use super::{Colour, Language};

/// One person's, in every server.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    pub language: Option<Language>,
    pub colour: Option<Colour>,
    pub pings: bool,
    pub challenges: bool,
    pub text_board: bool,
    pub lesson_offered: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self { language: None, colour: None, pings: true, challenges: true, text_board: false, lesson_offered: false }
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
