//! Making a search's line into one that shows a person why.
//!
//! A search's line may stop in the middle of an exchange, and its last turns are little more than guesses. So its first
//! half is kept, the rest is searched again, and the whole is cut where the count of stones settles.

use super::{Engine, Limits, Line, SearchRequest};
use crate::model::Chances;
use crate::rules::{Exchange, Game};

/// For each turn that is searched again.
const NODES: u64 = 20_000;
/// How many turns ahead gains are counted. Later ones have little to do with the first turn.
const HORIZON: usize = 8;
/// A line is followed this far if the stones do not show sooner what the search has found.
const FAR_HORIZON: usize = 16;
/// A proved result is played out, and an exchange is followed to its end, up to this.
const MOST_TURNS: usize = 60;

impl Engine {
    /// The line as a game that starts in `game`'s current position. Of `limits`, only the time and the stop apply.
    pub fn demonstrate(&mut self, game: &Game, line: &Line, limits: Limits) -> Game {
        self.follow(game, line, limits, HORIZON)
    }

    /// As [`Engine::demonstrate`] for two lines, far enough for the better one to show in the stones if it can.
    pub fn contrast(&mut self, game: &Game, better: &Line, worse: &Line, limits: Limits) -> [Game; 2] {
        let near = [better, worse].map(|line| self.follow(game, line, limits, HORIZON));
        if near[0].outdoes(&near[1]) {
            return near;
        }
        let far = [better, worse].map(|line| self.follow(game, line, limits, FAR_HORIZON));
        if far[0].outdoes(&far[1]) { far } else { near }
    }

    fn follow(&mut self, game: &Game, line: &Line, limits: Limits, horizon: usize) -> Game {
        let is_proved = line.score.is_decisive();
        let trusted = if is_proved { MOST_TURNS } else { line.effects.len().div_ceil(2).clamp(2, HORIZON) };
        let mut known = line.effects.iter().take(trusted);
        let limits = Limits { nodes: Some(NODES), depth: None, ..limits };

        let mut whole = game.clone();
        let mut shown = Game::new(*game.position());
        while whole.outcome().is_none() && shown.turns().len() < MOST_TURNS {
            if !is_proved && is_long_enough(&shown, line.score.into(), horizon) {
                return shown.up_to(settling_point(&shown));
            }
            let searched = || self.search(&SearchRequest::best(&whole, limits)).map(|result| result.best());
            let Some(effect) = known.next().copied().or_else(searched) else { break };
            if whole.play_effect(effect).is_err() {
                break;
            }
            shown = whole.since(game.turns().len());
        }
        shown
    }
}

fn is_long_enough(line: &Game, chances: Chances, horizon: usize) -> bool {
    let side = line.start().side_to_move();
    let left = line.position().by_side();
    let favoured = if chances.0 > 50.0 { side } else { !side };
    let stones_agree = chances.is_open() || left[favoured].len() > left[!favoured].len();
    let horizon = if stones_agree { horizon } else { FAR_HORIZON };
    // Nothing is exchanged in a vela's first phase, where one side takes a stone in every turn.
    let is_at_rest = !line.position().can_capture() || line.position().vela_role().is_some();
    line.turns().len() >= horizon && is_at_rest
}

/// The fewest turns after which nothing is being captured, and the balance is what it will be at the end. It includes
/// a reply, to show that the first turn is safe.
fn settling_point(line: &Game) -> usize {
    let turns = line.turns();
    let side = line.start().side_to_move();
    let settles_after = |&count: &usize| {
        turns[count].captured().is_empty() && Exchange::of(&turns[..count], side).net() == line.exchange().net()
    };
    (2..turns.len()).find(settles_after).unwrap_or(turns.len())
}
