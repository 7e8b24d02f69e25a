//! The best turns of a position, for hints and analysis.

use super::book::Book;
use super::{Engine, Limits, Line, Score, SearchRequest, SearchResult};
use crate::endgames::TableValue;
use crate::model::{BestLine, Chances, Evaluation, ExactResult, GameResult};
use crate::rules::{Game, Stones};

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

    /// The best lines as the search left them, and what the tables say. Gives nothing if there are no candidates.
    pub fn evaluate(&mut self, request: &SearchRequest) -> Option<Evaluation> {
        self.clear();
        let result = self.analyse(request, |_| {})?;
        let value = self.table_value(request.game.position());
        let best_line = |line: &Line| BestLine {
            chances: line.score.into(),
            proved: line.score.is_decisive() || value.is_some(),
            turns: line.played_after(request.game),
        };
        // The score knows of the draws by repetition and for want of captures, and the tables do not.
        let exact = value.map(|value| match value {
            TableValue::Win { turns } if result.score().is_decisive() => ExactResult { result: GameResult::Won, turns },
            TableValue::Loss { turns } if result.score().is_decisive() => {
                ExactResult { result: GameResult::Lost, turns }
            }
            _ => ExactResult { result: GameResult::Drawn, turns: 0 },
        });
        Some(Evaluation { lines: result.lines.iter().map(best_line).collect(), exact })
    }

    /// What comes of one turn, whatever the others are worth.
    pub fn advise_on(&mut self, game: &Game, effect: Stones, limits: Limits) -> Option<Candidate> {
        let request = SearchRequest { candidates: vec![effect], ..SearchRequest::best(game, limits) };
        Some(self.advise(request)?.best)
    }

    /// Gives nothing if there are no candidates.
    pub fn advise(&mut self, request: SearchRequest) -> Option<Advice> {
        self.clear();
        let request = SearchRequest { lines: 2, ..request };
        let result = self.analyse(&request, |_| {})?;
        let SearchRequest { game, limits, .. } = request;
        Some(match &result.lines[..] {
            [best, other, ..] => {
                let [line, other_line] = self.contrast(game, best, other, limits);
                let runner_up = Some(Candidate { score: other.score, line: other_line });
                Advice { best: Candidate { score: best.score, line }, runner_up }
            }
            only => {
                let line = self.demonstrate(game, &only[0], limits);
                Advice { best: Candidate { score: result.score(), line }, runner_up: None }
            }
        })
    }
}
