//! What is asked of a search, and what it answers.

use std::time::Duration;

use super::{Limits, Score};
use crate::rules::{Game, Stones};

pub struct SearchRequest<'a> {
    /// Its current position is searched, and the earlier ones count for repetitions.
    pub game: &'a Game,
    /// The effects of the turns to choose among. Earlier ones win ties.
    pub candidates: Vec<Stones>,
    pub limits: Limits<'a>,
    pub style: PlayStyle,
}

impl<'a> SearchRequest<'a> {
    /// For the best of all the turns, without prejudice against draws.
    pub fn best(game: &'a Game, limits: Limits<'a>) -> Self {
        Self { game, candidates: game.position().effects(), limits, style: PlayStyle::ANALYSIS }
    }
}

/// The ways in which play departs from analysis.
#[derive(Clone, Copy)]
pub struct PlayStyle {
    /// How much worse than level a draw seems to the mover.
    pub(super) contempt: i32,
    /// The most by which an evaluation is off.
    pub(super) noise: i32,
    /// Fixes each position's noise, so that one search agrees with itself.
    pub(super) noise_seed: u64,
    pub(super) uses_endgames: bool,
}

impl PlayStyle {
    const ANALYSIS: Self = Self { contempt: 0, noise: 0, noise_seed: 0, uses_endgames: true };
}

/// What a search has found so far.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    /// The effect of the best turn.
    pub best: Stones,
    pub score: Score,
    /// The last depth that was finished, in turns.
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}
