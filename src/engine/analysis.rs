//! Judging turns, for hints and reviews.

use super::{Engine, Limits, Score, SearchRequest};
use crate::rules::{Game, Stones};

/// The score at which the odds of the result change by a factor of e, as `lab fit` measured it.
const SCORE_PER_LOG_ODDS: f64 = 180.0;
/// A review takes about this many nodes, however long the game.
const REVIEW_NODES: u64 = 9_000_000;
const MIN_NODES_FOR_A_TURN: u64 = 2_000;
const MAX_NODES_FOR_A_TURN: u64 = 225_000;

/// A player's expected share of the point, in percent: a win is 100 and a draw 50.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Chances(pub f64);

impl From<Score> for Chances {
    fn from(score: Score) -> Self {
        Self(100.0 / (1.0 + (-f64::from(score.0) / SCORE_PER_LOG_ODDS).exp()))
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

/// One turn of a game beside the best one, with the mover's chances after each.
#[derive(Clone, Copy, Debug)]
pub struct Judgement {
    /// The effect of the best turn.
    pub best: Stones,
    pub with_best: Chances,
    pub as_played: Chances,
    /// Whether the endgame tables give both figures exactly.
    pub proved: bool,
    /// Whether there was no other turn to play.
    pub forced: bool,
}

impl Judgement {
    /// What the turn gave away, in percentage points.
    pub fn loss(&self) -> f64 {
        self.with_best.0 - self.as_played.0
    }
}

impl Engine {
    /// Gives nothing if there are no candidates.
    pub fn advise(&mut self, mut request: SearchRequest) -> Option<Advice> {
        self.clear();
        let result = self.search(&request)?;

        request.candidates.retain(|&effect| effect != result.best);
        let runner_up = self.search(&request).map(|other| other.score);

        let after = request.game.after(result.best)?;
        let reply = self.search(&SearchRequest::best(&after, request.limits)).map(|reply| reply.best);
        Some(Advice { best: result.best, score: result.score, runner_up, reply })
    }

    /// Judges every turn of a game. `progress` hears the share that is done.
    pub fn review(&mut self, game: &Game, limits: Limits, progress: impl Fn(f64)) -> Vec<Judgement> {
        let turns = game.turns();
        let fair_share = REVIEW_NODES / turns.len().max(1) as u64;
        let limits = Limits { nodes: Some(fair_share.clamp(MIN_NODES_FOR_A_TURN, MAX_NODES_FOR_A_TURN)), ..limits };
        self.clear();

        // From the end backwards, so that the transposition table brings hindsight to each turn.
        let mut earlier = game.clone();
        let mut judgements = Vec::new();
        for (index, turn) in turns.iter().enumerate().rev() {
            progress(1.0 - (index + 1) as f64 / turns.len() as f64);
            earlier.truncate(index);
            let Some(judgement) = self.judge(&earlier, turn.end().stones(), limits) else { break };
            judgements.push(judgement);
        }
        judgements.reverse();
        judgements
    }

    fn judge(&mut self, game: &Game, played: Stones, limits: Limits) -> Option<Judgement> {
        let request = SearchRequest::best(game, limits);
        let result = self.search(&request)?;
        let played_score = if played == result.best {
            result.score
        } else {
            // The same depth for both, so that a difference lies in the turns and not in the searches.
            let limits = Limits { depth: Some(result.depth), ..limits };
            let alone = self.search(&SearchRequest { candidates: vec![played], limits, ..request })?;
            alone.score.min(result.score)
        };
        Some(Judgement {
            best: result.best,
            with_best: result.score.into(),
            as_played: played_score.into(),
            proved: self.verdict(game.position()).is_some(),
            forced: request.candidates.len() == 1,
        })
    }
}
