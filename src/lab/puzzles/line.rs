//! Finding a puzzle's line: turns that alone win, against the best replies, until the gain is there to see.

use crate::engine::{Engine, Limits, Score, SearchRequest};
use crate::model::Puzzle;
use crate::rules::{Game, Stones};

/// A line must be found by searches of each size in turn, and the last one's is kept.
pub const NODES: [u64; 3] = [2_000, 20_000, 250_000];

// Expected results, from 0 to 1: a solution wins where no rival does.
const WINNING: f64 = 0.88;
const NOT_WINNING: f64 = 0.6;

/// With no more stones than this on the board, to win one is gain enough. With more it takes two.
const FEW_STONES: u32 = 10;
/// With no more than this, the line goes on to the end of the game if that is near enough.
pub const ENDING_STONES: u32 = 7;

pub fn is_winning(score: Score) -> bool {
    score.expectation() >= WINNING
}

/// Whether the side that starts has won, or else has just captured and come out ahead with nothing left to take back.
/// A last turn that takes nothing would have too many equals.
pub fn shows_a_gain(line: &Game) -> bool {
    let least = if line.start().stones().occupied().len() <= FEW_STONES { 1 } else { 2 };
    let Stones { mover: defenders, opponent: attackers } = line.position().stones();
    let is_ahead = line.exchange().net() >= least && attackers.len() > defenders.len();
    line.is_won_by_starter() || (is_ahead && line.position().quiet_turns() == 0 && !line.position().can_capture())
}

/// It ends with a turn of the solver's. Only that last turn may have equals, unless it is also the first.
pub fn find(engine: &mut Engine, start: &Game, nodes: u64) -> Option<Game> {
    let is_ending = start.position().stones().occupied().len() <= ENDING_STONES;
    let mut line = start.clone();
    let mut with_a_gain = None;
    for number in 1..=Puzzle::MOST_TURNS {
        let before = line.clone();
        let Some(result) = engine.search(&SearchRequest::best(&before, Limits::nodes(nodes))) else { break };
        if !is_winning(result.score()) {
            return None;
        }
        line.play_effect(result.best()).ok()?;
        if number == 1 && has_a_rival(engine, &before, &line, nodes) {
            return None;
        }
        if line.is_won_by_starter() || (shows_a_gain(&line) && !is_ending) {
            return Some(line);
        }
        if with_a_gain.is_none() && shows_a_gain(&line) {
            with_a_gain = Some(line.clone());
        }
        if number == Puzzle::MOST_TURNS || (number > 1 && has_a_rival(engine, &before, &line, nodes)) {
            break;
        }
        let reply = engine.search(&SearchRequest::best(&line, Limits::nodes(nodes)))?;
        line.play_effect(reply.best()).ok()?;
    }
    with_a_gain
}

/// Whether a turn other than the one from `before` to `after` comes near to winning. A shorter form of its chain is
/// no rival, since a solver who stops there is asked to go on.
fn has_a_rival(engine: &mut Engine, before: &Game, after: &Game, nodes: u64) -> bool {
    let turn = &after.turns()[before.turns().len()];
    let own_forms: Vec<Stones> = turn.prefixes().map(|prefix| prefix.end().stones()).collect();
    let mut request = SearchRequest::best(before, Limits::nodes(nodes));
    request.candidates.retain(|effect| !own_forms.contains(effect));
    engine.search(&request).is_some_and(|rival| rival.score().expectation() >= NOT_WINNING)
}
