//! The score of a match or a tournament.

use std::fmt;
use std::iter::Sum;

/// One for a win, and a half for a draw. A tie-break can halve that again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Points {
    quarters: u32,
}

impl Points {
    pub const NONE: Self = Self { quarters: 0 };
    pub const DRAW: Self = Self { quarters: 2 };
    pub const WIN: Self = Self { quarters: 4 };

    /// All of them after a win, half after a draw, and none after a loss.
    pub fn weighted_by(self, result: Self) -> Self {
        Self { quarters: self.quarters * result.quarters / Self::WIN.quarters }
    }

    pub fn half_points_from(self, other: Self) -> u32 {
        self.quarters.abs_diff(other.quarters) / Self::DRAW.quarters
    }

    pub fn as_decimal(self) -> f64 {
        f64::from(self.quarters) / f64::from(Self::WIN.quarters)
    }
}

impl Sum for Points {
    fn sum<I: Iterator<Item = Self>>(all: I) -> Self {
        Self { quarters: all.map(|points| points.quarters).sum() }
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let fraction = ["", "¼", "½", "¾"][self.quarters as usize % 4];
        match self.quarters / 4 {
            0 if !fraction.is_empty() => f.pad(fraction),
            whole => f.pad(&format!("{whole}{fraction}")),
        }
    }
}
