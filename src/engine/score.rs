//! How good a position is for the player to move.

use std::ops::{Add, Neg, Sub};

/// Hundredths of a stone, roughly, with bands above them for proved results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const DRAW: Self = Self(0);
    pub const INFINITE: Self = Self(32_000);
    /// No evaluation goes beyond this.
    pub const BEST_GUESS: Self = Self(5_000);
    /// A win on the spot; each turn of delay takes one off.
    const WIN: i32 = 30_000;
    const SLOWEST_WIN: i32 = 29_000;

    pub fn loss_in(turns: usize) -> Self {
        Self(turns as i32 - Self::WIN)
    }

    /// Whether the result is proved, either way.
    pub fn is_decisive(self) -> bool {
        self.0.abs() > Self::BEST_GUESS.0
    }

    /// Turns by both sides until the game ends, if the search saw the end.
    pub fn turns_to_end(self) -> Option<i32> {
        (self.0.abs() >= Self::SLOWEST_WIN).then(|| Self::WIN - self.0.abs())
    }

    /// The same result seen from `turns` earlier in the game, or later if negative.
    pub(super) fn delayed(self, turns: i32) -> Self {
        if self.is_decisive() { Self(self.0 - self.0.signum() * turns) } else { self }
    }
}

impl Neg for Score {
    type Output = Self;

    fn neg(self) -> Self {
        Self(-self.0)
    }
}

impl Add<i32> for Score {
    type Output = Self;

    fn add(self, margin: i32) -> Self {
        Self(self.0 + margin)
    }
}

impl Sub<i32> for Score {
    type Output = Self;

    fn sub(self, margin: i32) -> Self {
        Self(self.0 - margin)
    }
}
