//! Razana's levels.

use std::fmt;
use std::str::FromStr;

/// From 1, a beginner's opponent, to 6, full strength.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(u8);

#[derive(Debug, thiserror::Error)]
#[error("a level is a whole number from 1 to 6")]
pub struct NoSuchLevel;

impl Level {
    pub const FIRST: Self = Self(1);
    pub const FULL: Self = Self(6);

    pub fn all() -> impl Iterator<Item = Self> {
        (Self::FIRST.0..=Self::FULL.0).map(Self)
    }

    pub fn next(self) -> Option<Self> {
        Self::all().find(|&level| level > self)
    }

    pub fn number(self) -> u8 {
        self.0
    }
}

impl TryFrom<i64> for Level {
    type Error = NoSuchLevel;

    fn try_from(number: i64) -> Result<Self, NoSuchLevel> {
        Self::all().find(|level| i64::from(level.0) == number).ok_or(NoSuchLevel)
    }
}

impl FromStr for Level {
    type Err = NoSuchLevel;

    fn from_str(text: &str) -> Result<Self, NoSuchLevel> {
        text.parse::<i64>().map_err(|_| NoSuchLevel)?.try_into()
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
