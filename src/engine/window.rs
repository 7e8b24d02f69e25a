//! The alpha-beta window.

use super::Score;

/// The scores between `alpha` and `beta`, both excluded. A score outside need only be shown to be so.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    pub fn around(centre: Score, margin: i32) -> Self {
        Self { alpha: (centre - margin).max(-Score::INFINITE), beta: (centre + margin).min(Score::INFINITE) }
    }

    pub fn contains(self, score: Score) -> bool {
        self.alpha < score && score < self.beta
    }

    /// The same window, seen by the opponent.
    pub fn negated(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// The null window at `alpha`, which asks only whether it can be beaten.
    pub fn null(self) -> Self {
        Self { alpha: self.alpha, beta: self.alpha + 1 }
    }

    /// Every node off the principal variation has a null window.
    pub fn is_null(self) -> bool {
        self.beta == self.alpha + 1
    }
}
