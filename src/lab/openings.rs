//! Random openings, split for good into those for tuning and those for measuring.

use std::collections::HashSet;

use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Game, Position, Rules, Stones};

const TURNS: usize = 4;
/// Each search in turn must put the expected result within this much of a half.
const BALANCE_TESTS: [(u64, f64); 3] = [(5_000, 0.16), (50_000, 0.1), (400_000, 0.08)];
const MOST_TRIES: usize = 20_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Pool {
    Tuning,
    /// Never used for training or tuning.
    Test,
}

pub(super) fn least_image(position: &Position) -> Stones {
    position.stones().images(position.rules()).into_iter().fold(position.stones(), Stones::min)
}

pub fn random(rules: Rules, pool: Pool, rng: &mut fastrand::Rng) -> Game {
    loop {
        let mut game = Game::new(Position::start(rules));
        while game.turns().len() < TURNS && game.play_random(rng) {}
        let Stones { mover, opponent } = least_image(game.position());
        let checksum = crc32fast::hash(&[mover.bits().to_le_bytes(), opponent.bits().to_le_bytes()].concat());
        if checksum.is_multiple_of(2) == (pool == Pool::Test) && game.outcome().is_none() {
            return game;
        }
    }
}

/// Up to `count` different positions in which neither side stands clearly better.
pub fn balanced(engine: &mut Engine, rules: Rules, pool: Pool, count: usize, seed: u64) -> Vec<Position> {
    let (mut rng, mut seen) = (fastrand::Rng::with_seed(seed), HashSet::new());
    let fresh =
        (0..MOST_TRIES).map(|_| random(rules, pool, &mut rng)).filter(|game| seen.insert(least_image(game.position())));
    let mut is_balanced = |game: &Game| {
        BALANCE_TESTS.iter().all(|&(nodes, slack)| {
            let found = engine.search(&SearchRequest::best(game, Limits::nodes(nodes)));
            found.is_some_and(|found| (found.score.expectation() - 0.5).abs() <= slack)
        })
    };
    fresh.filter(|game| is_balanced(game)).map(|game| *game.position()).take(count).collect()
}
