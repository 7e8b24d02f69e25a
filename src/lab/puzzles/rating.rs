//! How hard a puzzle is, by which of Razana's levels solve it.

use crate::engine::{Engine, Limits};
use crate::lab::match_score;
use crate::model::Level;
use crate::rules::Game;

/// What levels 1 to 5 are taken to be rated. The gaps are those of their matches with each other, and level 3 stands
/// a little below a new solver. The top level solves everything, and so tells nothing.
const LEVEL_RATINGS: [f64; 5] = [650.0, 950.0, 1350.0, 1750.0, 2200.0];
const TRIES: usize = 12;
const LOWEST: u32 = 400;
const HIGHEST: u32 = 2500;

pub fn estimate(engine: &mut Engine, line: &Game, rng: &mut fastrand::Rng) -> u32 {
    let mut solved = 0;
    for level in Level::all().take(LEVEL_RATINGS.len()) {
        solved += (0..TRIES).filter(|_| solves(engine, level, line, rng)).count();
    }
    from_share(solved as f64 / (TRIES * LEVEL_RATINGS.len()) as f64)
}

/// A last turn after the first may be any that takes as much.
fn solves(engine: &mut Engine, level: Level, line: &Game, rng: &mut fastrand::Rng) -> bool {
    (0..line.turns().len()).step_by(2).all(|index| {
        let wanted = line.turns()[index].end().stones();
        let has_equals = index > 0 && index + 1 == line.turns().len();
        let played = engine.play(&line.up_to(index), level, Limits::default(), rng);
        played.is_some_and(|played| played == wanted || (has_equals && played.mover.len() <= wanted.mover.len()))
    })
}

/// The rating against which the levels would be expected to score that share, by Elo's formula.
fn from_share(share: f64) -> u32 {
    let expected = |rating: u32| {
        let chance = |level: &f64| match_score::share(level - f64::from(rating));
        LEVEL_RATINGS.iter().map(chance).sum::<f64>() / LEVEL_RATINGS.len() as f64
    };
    (LOWEST..HIGHEST).step_by(10).find(|&rating| expected(rating) <= share).unwrap_or(HIGHEST)
}

#[test]
fn a_puzzle_that_half_the_tries_solve_is_rated_like_the_middle_level() {
    assert_eq!([1.0, 0.0].map(from_share), [LOWEST, HIGHEST]);
    assert!(from_share(0.5).abs_diff(1350) <= 20, "{}", from_share(0.5));
}
