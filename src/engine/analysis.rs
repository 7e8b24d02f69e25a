//! The best turns of a position, for hints and analysis.

use super::book::Book;
use super::{Engine, Line, Score, SearchRequest, SearchResult};
use crate::model::Chances;
use crate::rules::Game;

/// The score at which the odds of the result change by a factor of e, as `lab fit` measured it.
const SCORE_PER_LOG_ODDS: f64 = 205.0;

impl From<Score> for Chances {
    fn from(score: Score) -> Self {
        Self(100.0 / (1.0 + (-f64::from(score.0) / SCORE_PER_LOG_ODDS).exp()))
    }
}

/// A turn with the line that shows its worth.
#[derive(Clone, Debug)]
pub struct Candidate {
    pub score: Score,
    /// From the turn itself to where play settles.
    pub line: Game,
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub best: Candidate,
    /// Missing if there is no other turn.
    pub runner_up: Option<Candidate>,
}

impl Engine {
    /// As [`Engine::search_reporting`], with the book's values where it has them.
    pub fn analyse(&mut self, request: &SearchRequest, mut report: impl FnMut(&SearchResult)) -> Option<SearchResult> {
        let corrected = |searched: &SearchResult| Book::shipped().correct(request, searched);
        self.search_reporting(request, |searched| report(&corrected(searched))).as_ref().map(corrected)
    }

    /// Gives nothing if there are no candidates.
    pub fn advise(&mut self, request: SearchRequest) -> Option<Advice> {
        self.clear();
        let request = SearchRequest { lines: 2, ..request };
        let result = self.analyse(&request, |_| {})?;
        let candidate =
            |line: &Line| Candidate { line: self.demonstrate(request.game, line, request.limits), score: line.score };
        let mut candidates = result.lines.iter().map(candidate);
        Some(Advice { best: candidates.next()?, runner_up: candidates.next() })
    }
}
