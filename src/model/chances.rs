//! How likely a player is to win, and what a turn does to that.

use std::ops::Sub;

/// A player's expected share of the point, in percent: a win is 100 and a draw 50.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chances(pub f64);

impl Chances {
    /// Beyond these a game is as good as decided.
    const LOST: Self = Self(10.0);
    const WON: Self = Self(90.0);

    pub fn is_open(self) -> bool {
        Self::LOST < self && self < Self::WON
    }

    pub fn percent(self) -> u8 {
        self.0.round() as u8
    }
}

impl Sub for Chances {
    /// Percentage points.
    type Output = f64;

    fn sub(self, other: Self) -> f64 {
        self.0 - other.0
    }
}

/// What a review says of a turn, with the mover's chances after it and after the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Grade {
    pub with_best: Chances,
    pub as_played: Chances,
    /// Whether the endgame tables give both figures exactly.
    pub proved: bool,
    /// Whether there was no other turn to play.
    pub forced: bool,
}

impl Grade {
    /// What the turn gave away, in percentage points.
    pub fn loss(&self) -> f64 {
        self.with_best - self.as_played
    }

    /// Whether the result hung on the turn: there was a choice, the game was not lost, and it did not stay won.
    pub fn mattered(&self) -> bool {
        !self.forced && self.with_best > Chances::LOST && self.as_played < Chances::WON
    }
}
