//! Random openings, split for good into those for tuning and those for measuring.

use std::collections::HashSet;

use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Game, Position, Rules, Stones};

const TURNS: usize = 4;
/// Each search in turn, of so many nodes, must put the expected result within so much of a half.
const BALANCE_TESTS: [(u64, f64); 3] = [(5_000, 0.16), (50_000, 0.1), (400_000, 0.08)];
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum OpeningSet {
    Tuning,
    /// Never used for training or tuning.
    Test,
}

impl OpeningSet {
    /// A checksum decides, so that an opening and its mirror images never change sets.
    fn of(position: &Position) -> Self {
        let Stones { mover, opponent } = position.stones().canonical(position.rules());
        let checksum = crc32fast::hash(&[mover.bits().to_le_bytes(), opponent.bits().to_le_bytes()].concat());
        if checksum.is_multiple_of(2) { Self::Test } else { Self::Tuning }
    }
}

/// The set to which a game from the usual start belongs, at the moment when that is decided.
pub(super) fn set_of(game: &Game) -> Option<OpeningSet> {
    (game.turns().len() == TURNS).then(|| OpeningSet::of(game.position()))
}

/// A few random turns that leave the game unfinished.
pub(super) fn random(rules: Rules, set: OpeningSet, rng: &mut fastrand::Rng) -> Game {
    loop {
        let mut game = Game::new(Position::start(rules));
        while game.turns().len() < TURNS && game.play_random(rng).is_ok() {}
        if OpeningSet::of(game.position()) == set && game.outcome().is_none() {
            return game;
        }
    }
}

/// Up to `count` different positions in which neither side stands clearly better.
pub fn balanced(engine: &mut Engine, rules: Rules, set: OpeningSet, count: usize, seed: u64) -> Vec<Position> {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut seen = HashSet::new();
    let mut openings = Vec::new();
    for _ in 0..MOST_TRIES {
        if openings.len() == count {
            break;
        }
        let game = random(rules, set, &mut rng);
        let is_new = seen.insert(game.position().stones().canonical(rules));
        if is_new && is_balanced(engine, &game) {
            openings.push(*game.position());
        }
    }
    openings
}

fn is_balanced(engine: &mut Engine, game: &Game) -> bool {
    for (nodes, slack) in BALANCE_TESTS {
        let Some(result) = engine.search(&SearchRequest::best(game, Limits::nodes(nodes))) else { return false };
        if (result.score().expectation() - 0.5).abs() > slack {
            return false;
        }
    }
    true
}
