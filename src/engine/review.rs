//! Judging the turns of a game.

use std::ops::Range;

use super::book::Book;
use super::{Engine, Limits, Line, SearchRequest, SearchResult};
use crate::endgames::TableValue;
use crate::model::{Chances, Grade};
use crate::rules::{Game, Position, QUIET_TURN_LIMIT, Stones};

/// A turn's search ends after the depth that passes this, unless it is a close call.
const USUAL_NODES: u64 = 150_000;
const MOST_NODES: u64 = 750_000;
/// In percentage points. A deeper search seldom changes the verdict on a turn that seems to lose less, or more.
const CLOSE_CALL: Range<f64> = 2.0..20.0;

/// Each of a game's first turns is searched in full. Later ones get ever fewer nodes, so that the longest game's
/// review takes about twice as long as that of those turns.
const FULLY_SEARCHED_TURNS: u64 = 40;
const LEAST_NODES: u64 = 2_000;

/// A turn beside the best one, both searched to one depth, so that a difference lies in the turns alone.
#[derive(Clone, Debug)]
pub struct Comparison {
    pub best: Line,
    pub played: Line,
    pub nodes: u64,
}

impl Comparison {
    fn of(result: &SearchResult, played: Stones) -> Option<Self> {
        Some(Self { best: result.lines[0].clone(), played: result.line_of(played)?.clone(), nodes: result.nodes })
    }

    /// What the turn gave away, in percentage points.
    fn loss(&self) -> f64 {
        Chances::from(self.best.score) - Chances::from(self.played.score)
    }
}

/// A turn's grade, with the lines that it rests on.
#[derive(Clone, Debug)]
pub struct Judgement {
    pub grade: Grade,
    pub best: Line,
    pub played: Line,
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
            so_far.push(turn);
        }
        judgements
    }

    /// Judges the turn that would follow `game`. Gives nothing if the search is stopped at once.
    pub fn judge(&mut self, game: &Game, played: Stones, limits: Limits) -> Option<Judgement> {
        let budget = |nodes| for_a_turn_after(game, nodes);
        let limits = Limits { nodes: Some(budget(MOST_NODES)), ..limits };
        let is_in_the_book = Book::shipped().page(game.position()).is_some_and(|page| page.turn(played).is_some());
        let is_settled = |so_far: &Comparison| {
            is_in_the_book || (so_far.nodes >= budget(USUAL_NODES) && !CLOSE_CALL.contains(&so_far.loss()))
        };
        let Comparison { best, played: line, .. } = self.compare(game, played, limits, is_settled)?;
        let grade = Grade {
            with_best: best.score.into(),
            as_played: line.score.into(),
            proved: self.is_proved(game, played),
            forced: game.position().effects().len() == 1,
        };
        Some(Judgement { grade, best, played: line })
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

    /// The tables know nothing of the game, so they prove nothing where one of its draws may come first.
    fn is_proved(&self, game: &Game, played: Stones) -> bool {
        let [now, next] = [*game.position(), game.position().after(played)];
        self.table_value(&now).is_some()
            && !self.may_end_on_the_last_quiet_turn(&now)
            && !self.may_end_on_the_last_quiet_turn(&next)
            && game.occurrences(&next) == 0
            && game.since_last_capture().all(|earlier| game.occurrences(earlier) == 1)
    }

    /// A blockade on that turn wins, and a capture after it comes too late. The tables do not tell the two apart.
    fn may_end_on_the_last_quiet_turn(&self, position: &Position) -> bool {
        let Some(TableValue::Win { turns } | TableValue::Loss { turns }) = self.table_value(position) else {
            return false;
        };
        position.quiet_turns() + turns == QUIET_TURN_LIMIT
    }
}

/// As many of the `nodes` as the turn that follows `game` gets.
fn for_a_turn_after(game: &Game, nodes: u64) -> u64 {
    let lateness = (game.turns().len() as u64).max(FULLY_SEARCHED_TURNS);
    (nodes * FULLY_SEARCHED_TURNS.pow(2) / lateness.pow(2)).max(LEAST_NODES)
}
