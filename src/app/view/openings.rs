//! The traditional names of the five first turns.

use crate::rules::{Game, Position, Rules, Stones};
use crate::text::{Phrase, say};

const OPENINGS: [(&str, &str); 5] =
    [("e2-e3A", "vaky loha"), ("f2-e3A", "havanana"), ("d2-e3A", "havia"), ("d3-e3A", "fohy"), ("d3-e3W", "kobana")];

/// The turn and the name of the opening that leaves these stones.
pub fn leaving(stones: Stones) -> Option<(&'static str, &'static str)> {
    let start = Position::start(Rules::Standard);
    let leaves = |turn| Game::restore(start, turn, "").is_ok_and(|game| game.position().stones() == stones);
    OPENINGS.into_iter().find(|(turn, _)| leaves(turn))
}

/// The game may begin just after its opening.
pub fn of(game: &Game) -> Option<Phrase> {
    let after_first = game.turns().first().map(|first| first.end().stones());
    let (turn, name) = leaving(game.start().stones()).or_else(|| leaving(after_first?))?;
    Some(say!("review-opening", name = name, turn = turn))
}
