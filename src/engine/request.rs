//! What is asked of a search, and what it answers.

use std::time::Duration;

use super::{Limits, Line, Score};
use crate::rules::{Game, Stones};

pub struct SearchRequest<'a> {
    /// Its current position is searched, and the earlier ones count for repetitions.
    pub game: &'a Game,
    /// The effects of the turns to choose among. Earlier ones win ties.
    pub candidates: Vec<Stones>,
    pub limits: Limits<'a>,
    pub style: PlayStyle,
    /// How many of the best turns get an exact score and a line.
    pub lines: usize,
    /// A candidate that gets them too, whatever its rank.
    pub compared: Option<Stones>,
}

impl<'a> SearchRequest<'a> {
    /// For the best of all the turns, without prejudice against draws.
    pub fn best(game: &'a Game, limits: Limits<'a>) -> Self {
        let candidates = game.position().effects();
        Self { game, candidates, limits, style: PlayStyle::ANALYSIS, lines: 1, compared: None }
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
    /// Whether any return to a position of the game is a draw, and not only the one that the rules make so.
    pub(super) shuns_repeats: bool,
}

impl PlayStyle {
    const ANALYSIS: Self = Self { contempt: 0, noise: 0, noise_seed: 0, uses_endgames: true, shuns_repeats: false };
}

/// What a search has found so far.
#[derive(Clone, Debug)]
pub struct SearchResult {
    /// The best first. Never empty.
    pub lines: Vec<Line>,
    /// The last depth that was finished, in turns.
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl SearchResult {
    /// The effect of the best turn.
    pub fn best(&self) -> Stones {
        self.lines[0].first()
    }

    pub fn score(&self) -> Score {
        self.lines[0].score
    }

    pub fn line_of(&self, effect: Stones) -> Option<&Line> {
        self.lines.iter().find(|line| line.first() == effect)
    }
}
