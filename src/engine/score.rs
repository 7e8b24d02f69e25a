//! How good a position is for the player to move.

use std::ops::{Add, Neg, Sub};

use crate::endgames::TableValue;
use crate::rules::{Position, QUIET_TURN_LIMIT};

/// A multiple of the log-odds of the expected result, with bands above it for proved results: first
/// wins in the endgame tables, then wins that the search has seen to the end (mate scores, in chess).
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Score(pub i32);

impl Score {
    pub const DRAW: Self = Self(0);
    /// Beyond every real score.
    pub(super) const INFINITE: Self = Self(32_000);
    /// Every score beyond this is proved.
    const MAX_EVALUATION: Self = Self(5_000);
    /// A win on the spot; each turn of delay takes one off.
    const WIN: i32 = 30_000;
    const SLOWEST_WIN: i32 = 29_000;

    /// A win that the endgame tables prove, before the stones and turns left are taken off.
    const TABLE_WIN: i32 = 20_000;
    /// More than the turns of any win in the tables, so that a capture always counts as progress.
    const TABLE_WIN_PER_STONE: i32 = 1_000;

    const PER_LOG_ODDS: f32 = 200.0;

    pub(super) fn from_log_odds(log_odds: f32) -> Self {
        Self(((log_odds * Self::PER_LOG_ODDS) as i32).clamp(-Self::MAX_EVALUATION.0, Self::MAX_EVALUATION.0))
    }

    /// Fewer stones and then fewer turns score higher, so that following the score makes progress.
    /// A win that would come too late for the 100-turn rule is a draw.
    pub(super) fn from_table(value: TableValue, position: &Position) -> Self {
        let win = |turns: u32| {
            if position.quiet_turns() + turns >= QUIET_TURN_LIMIT {
                return Self::DRAW;
            }
            let stones = position.stones().occupied().len();
            Self(Self::TABLE_WIN - Self::TABLE_WIN_PER_STONE * stones as i32 - turns as i32)
        };
        match value {
            TableValue::Win { turns } => win(turns),
            TableValue::Draw => Self::DRAW,
            TableValue::Loss { turns } => -win(turns),
        }
    }

    /// The mover's expected result as the network was trained to give it: 0 a loss, 1 a win.
    pub fn expectation(self) -> f64 {
        1.0 / (1.0 + (-f64::from(self.0) / f64::from(Self::PER_LOG_ODDS)).exp())
    }

    /// The game is lost, `turns` turns from the root.
    pub(super) fn loss_in(turns: usize) -> Self {
        Self(turns as i32 - Self::WIN)
    }

    /// Whether the result is proved, either way.
    pub fn is_decisive(self) -> bool {
        self.0.abs() > Self::MAX_EVALUATION.0
    }

    /// Turns by both sides until the game ends, if the search saw the end.
    pub fn turns_to_end(self) -> Option<i32> {
        if self.0.abs() >= Self::SLOWEST_WIN { Some(Self::WIN - self.0.abs()) } else { None }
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
