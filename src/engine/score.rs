//! How good a position is for the player to move.

use std::ops::{Add, Neg, Sub};

use crate::endgames::Verdict;
use crate::rules::{Position, QUIET_TURN_LIMIT};

/// A multiple of the log-odds of the expected result, with bands above it for proved results.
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

    /// A win that the endgame tables prove, before the stones and turns left are taken off.
    const TABLE_WIN: i32 = 20_000;
    const PER_LOG_ODDS: f32 = 200.0;

    pub(super) fn from_log_odds(log_odds: f32) -> Self {
        Self(((log_odds * Self::PER_LOG_ODDS) as i32).clamp(-Self::BEST_GUESS.0, Self::BEST_GUESS.0))
    }

    /// Fewer stones and then fewer turns score higher, so that following the score makes progress.
    /// A win that would come too late for the 100-turn rule is a draw.
    pub fn from_verdict(verdict: Verdict, position: &Position) -> Self {
        let win = |turns: u32| {
            let in_time = position.quiet_turns() + turns < QUIET_TURN_LIMIT;
            Self(
                i32::from(in_time)
                    * (Self::TABLE_WIN - 1000 * position.stones().occupied().len() as i32 - turns as i32),
            )
        };
        match verdict {
            Verdict::Win { turns } => win(turns),
            Verdict::Draw => Self::DRAW,
            Verdict::Loss { turns } => -win(turns),
        }
    }

    /// The mover's expected result as the network was trained to give it: 0 a loss, 1 a win.
    pub fn expectation(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / f64::from(Self::PER_LOG_ODDS)).exp())
    }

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
