//! Judging the turns of a game.

use super::book::Book;
use super::{Chances, Engine, Limits, Score, SearchRequest, SearchResult};
use crate::rules::{Game, Stones};

const NODES_FOR_A_TURN: u64 = 225_000;
const MIN_NODES_FOR_A_TURN: u64 = 2_000;
/// Each of a game's first turns is searched in full. Later ones get ever fewer nodes, so that the longest game's
/// review takes about twice as long as that of those turns.
const FULLY_SEARCHED_TURNS: u64 = 40;

/// A turn beside the best one, both searched to one depth, so that a difference lies in the turns alone.
#[derive(Clone, Copy, Debug)]
pub struct Comparison {
    /// The effect of the best turn.
    pub best: Stones,
    pub with_best: Score,
    pub as_played: Score,
    pub nodes: u64,
}

impl Comparison {
    fn of(result: &SearchResult, played: Stones) -> Option<Self> {
        let as_played = result.line_of(played)?.score;
        Some(Self { best: result.best(), with_best: result.score(), as_played, nodes: result.nodes })
    }
}

/// What a review says of a turn, with the mover's chances after it and after the best one.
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
        !self.forced && self.with_best > Chances::LOST && self.as_played < Chances::WON
    }
}

impl Engine {
    /// Judges every turn of a game, each with no knowledge of what followed. `progress` hears the share that is done.
    pub fn review(&mut self, game: &Game, limits: Limits, progress: impl Fn(f64)) -> Vec<Judgement> {
        let mut so_far = Game::new(*game.start());
        let mut judgements = Vec::new();
        for (index, turn) in game.turns().iter().enumerate() {
            progress(index as f64 / game.turns().len() as f64);
            let Some(judgement) = self.judge(&so_far, turn.end().stones(), limits) else { break };
            judgements.push(judgement);
            *so_far.chain_mut() = turn.clone();
            so_far.end_turn();
        }
        judgements
    }

    /// Judges the turn that would follow `game`. Gives nothing if the search is stopped at once.
    pub fn judge(&mut self, game: &Game, played: Stones, limits: Limits) -> Option<Judgement> {
        let lateness = (game.turns().len() as u64).max(FULLY_SEARCHED_TURNS);
        let nodes = (NODES_FOR_A_TURN * FULLY_SEARCHED_TURNS.pow(2) / lateness.pow(2)).max(MIN_NODES_FOR_A_TURN);
        let comparison = self.compare(game, played, limits, |comparison| comparison.nodes >= nodes)?;
        Some(Judgement {
            best: comparison.best,
            with_best: comparison.with_best.into(),
            as_played: comparison.as_played.into(),
            proved: self.verdict(game.position()).is_some() && !is_near_a_draw_by_repetition(game, played),
            forced: game.position().effects().len() == 1,
        })
    }

    /// Searches ever deeper, until a comparison `is_enough` or a limit is reached. Earlier searches play no part.
    pub fn compare(
        &mut self,
        game: &Game,
        played: Stones,
        limits: Limits,
        mut is_enough: impl FnMut(&Comparison) -> bool,
    ) -> Option<Comparison> {
        self.clear();
        let request = SearchRequest { compared: Some(played), ..SearchRequest::best(game, limits) };
        let mut deepest = None;
        self.search_until(&request, |searched| {
            deepest = Comparison::of(&Book::shipped().correct(&request, searched), played);
            deepest.as_ref().is_none_or(&mut is_enough)
        });
        deepest
    }
}

/// The tables know nothing of the game, so a win of theirs may pass through a position that has already stood twice.
fn is_near_a_draw_by_repetition(game: &Game, played: Stones) -> bool {
    let next = game.position().after(played);
    game.occurrences(&next) > 0 || game.since_last_capture().any(|earlier| game.occurrences(earlier) > 1)
}
