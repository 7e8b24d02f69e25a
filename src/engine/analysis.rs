//! Judging turns, for hints and reviews.

use super::book::Book;
use super::{Engine, Limits, Score, SearchRequest, SearchResult};
use crate::rules::{Game, Stones};

/// The score at which the odds of the result change by a factor of e, as `lab fit` measured it.
const SCORE_PER_LOG_ODDS: f64 = 180.0;
/// Each of a game's first turns gets the same nodes. Later ones get ever fewer, so that the longest game's review
/// takes about twice as long as that of those turns.
const FULLY_SEARCHED_TURNS: u64 = 40;
const NODES_FOR_A_TURN: u64 = 225_000;
const MIN_NODES_FOR_A_TURN: u64 = 2_000;
/// A game is open while neither side's chances are below this, in percent.
const SLIM_CHANCES: f64 = 10.0;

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

    /// Whether the result hung on the turn: there was a choice, the game was not lost, and it did not stay won.
    pub fn mattered(&self) -> bool {
        !self.forced && self.with_best.0 > SLIM_CHANCES && self.as_played.0 < 100.0 - SLIM_CHANCES
    }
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

    /// Judges every turn of a game, each with no knowledge of what followed. `progress` hears the share that is done.
    pub fn review(&mut self, game: &Game, limits: Limits, progress: impl Fn(f64)) -> Vec<Judgement> {
        self.clear();
        let mut so_far = Game::new(*game.start());
        let mut judgements = Vec::new();
        for (index, turn) in game.turns().iter().enumerate() {
            progress(index as f64 / game.turns().len() as f64);
            let limits = Limits { nodes: Some(nodes_for_turn(index)), ..limits };
            let Some(judgement) = self.judge(&so_far, turn.end().stones(), limits) else { break };
            judgements.push(judgement);
            *so_far.chain_mut() = turn.clone();
            so_far.end_turn();
        }
        judgements
    }

    fn judge(&mut self, game: &Game, played: Stones, limits: Limits) -> Option<Judgement> {
        let request = SearchRequest::best(game, limits);
        let result = self.analyse(&request, |_| {})?;
        let played_score = if played == result.best() {
            result.score()
        } else {
            // The same depth for both, so that a difference lies in the turns and not in the searches.
            let limits = Limits { depth: Some(result.depth), ..limits };
            let alone = self.analyse(&SearchRequest { candidates: vec![played], limits, ..request }, |_| {})?;
            alone.score().min(result.score())
        };
        Some(Judgement {
            best: result.best(),
            with_best: result.score().into(),
            as_played: played_score.into(),
            proved: self.verdict(game.position()).is_some() && !is_near_a_draw_by_repetition(game, played),
            forced: request.candidates.len() == 1,
        })
    }
}

fn nodes_for_turn(index: usize) -> u64 {
    let lateness = (index as u64).max(FULLY_SEARCHED_TURNS);
    (NODES_FOR_A_TURN * FULLY_SEARCHED_TURNS.pow(2) / lateness.pow(2)).max(MIN_NODES_FOR_A_TURN)
}

/// The tables know nothing of the game, so a win of theirs may pass through a position that has already stood twice.
fn is_near_a_draw_by_repetition(game: &Game, played: Stones) -> bool {
    let next = game.position().after(played);
    game.occurrences(&next) > 0 || game.since_last_capture().any(|earlier| game.occurrences(earlier) > 1)
}
