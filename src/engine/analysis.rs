//! Judging turns, for hints and reviews.

use super::{Engine, Limits, Score, SearchRequest};
use crate::endgames::Verdict;
use crate::rules::{Game, Position, Stones};

/// The score at which the odds of the result change by a factor of e, as `lab fit` measured it.
const SCORE_PER_LOG_ODDS: f64 = 180.0;
/// A review takes about this many nodes, however long the game.
const REVIEW_NODES: u64 = 9_000_000;
const NODES_FOR_A_TURN: std::ops::RangeInclusive<u64> = 2_000..=225_000;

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
    pub best: Stones,
    pub with_best: Chances,
    pub as_played: Chances,
    /// Whether the endgame tables give both figures exactly.
    pub proved: bool,
    pub forced: bool,
}

impl Judgement {
    /// In percentage points.
    pub fn loss(&self) -> f64 {
        self.with_best.0 - self.as_played.0
    }
}

impl Engine {
    pub fn advise(&mut self, mut request: SearchRequest) -> Option<Advice> {
        self.forget();
        let found = self.search(&request)?;
        request.candidates.retain(|&next| next != found.best);
        let runner_up = self.search(&request).map(|other| other.score);
        let after = request.game.after(found.best)?;
        let reply = self.search(&SearchRequest::best(&after, request.limits)).map(|reply| reply.best);
        Some(Advice { best: found.best, score: found.score, runner_up, reply })
    }

    /// Judges every turn of a game. `progress` hears the share that is done.
    pub fn review(&mut self, game: &Game, limits: Limits, progress: impl Fn(f64)) -> Vec<Judgement> {
        let turns = game.turns();
        let nodes =
            (REVIEW_NODES / turns.len().max(1) as u64).clamp(*NODES_FOR_A_TURN.start(), *NODES_FOR_A_TURN.end());
        let mut earlier = game.clone();
        self.forget();
        // From the end backwards, so that the hash table brings hindsight to each turn.
        let judge = |index: usize| {
            progress(1.0 - (index + 1) as f64 / turns.len() as f64);
            earlier.truncate(index);
            self.judge(&earlier, turns[index].end().stones(), Limits { nodes: Some(nodes), ..limits })
        };
        let mut judgements: Vec<_> = (0..turns.len()).rev().map_while(judge).collect();
        judgements.reverse();
        judgements
    }

    fn judge(&mut self, game: &Game, played: Stones, limits: Limits) -> Option<Judgement> {
        let request = SearchRequest::best(game, limits);
        let found = self.search(&request)?;
        // The same depth for both, so that a difference lies in the turns and not in the searches.
        let alone = SearchRequest {
            candidates: vec![played],
            limits: Limits { depth: Some(found.depth), ..limits },
            ..request
        };
        let as_played = if played == found.best { found.score } else { self.search(&alone)?.score.min(found.score) };
        let (proved, forced) = (self.verdict(game.position()).is_some(), request.candidates.len() == 1);
        Some(Judgement { best: found.best, with_best: found.score.into(), as_played: as_played.into(), proved, forced })
    }

    pub fn verdict(&self, position: &Position) -> Option<Verdict> {
        self.endgames.probe(position.rules(), position.stones())
    }
}
