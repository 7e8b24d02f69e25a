//! The best turns of a position, for hints and analysis.

use std::ops::Sub;

use super::book::Book;
use super::{Engine, Score, SearchRequest, SearchResult};
use crate::rules::Stones;

/// The score at which the odds of the result change by a factor of e, as `lab fit` measured it.
const SCORE_PER_LOG_ODDS: f64 = 205.0;

/// A player's expected share of the point, in percent: a win is 100 and a draw 50.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chances(pub f64);

impl Chances {
    /// Beyond these a game is as good as decided.
    pub(super) const LOST: Self = Self(10.0);
    pub(super) const WON: Self = Self(90.0);

    pub fn is_open(self) -> bool {
        Self::LOST < self && self < Self::WON
    }
}

impl From<Score> for Chances {
    fn from(score: Score) -> Self {
        Self(100.0 / (1.0 + (-f64::from(score.0) / SCORE_PER_LOG_ODDS).exp()))
    }
}

impl Sub for Chances {
    /// Percentage points.
    type Output = f64;

    fn sub(self, other: Self) -> f64 {
        self.0 - other.0
    }
}

/// The best turn, and what the search knows of why.
#[derive(Clone, Copy, Debug)]
pub struct Advice {
    /// The effect of the best turn.
    pub best: Stones,
    pub score: Score,
    /// The score of the best other turn, if there is one.
    pub runner_up: Option<Score>,
    /// What the opponent's best reply leaves, if they have one.
    pub reply: Option<Stones>,
}

impl Engine {
    /// As [`Engine::search_reporting`], with the book's values where it has them.
    pub fn analyse(&mut self, request: &SearchRequest, mut report: impl FnMut(&SearchResult)) -> Option<SearchResult> {
        let corrected = |searched: &SearchResult| Book::shipped().correct(request, searched);
        self.search_reporting(request, |searched| report(&corrected(searched))).as_ref().map(corrected)
    }

    /// Gives nothing if there are no candidates.
    pub fn advise(&mut self, mut request: SearchRequest) -> Option<Advice> {
        self.clear();
        let result = self.analyse(&request, |_| {})?;

        request.candidates.retain(|&effect| effect != result.best());
        let runner_up = self.analyse(&request, |_| {}).map(|other| other.score());

        let after = request.game.after(result.best())?;
        let reply = self.analyse(&SearchRequest::best(&after, request.limits), |_| {}).map(|reply| reply.best());
        Some(Advice { best: result.best(), score: result.score(), runner_up, reply })
    }
}
