//! Mines puzzles from the engine's own games.
//!
//! [`line`] decides whether a position has a solution whose gain can be seen, [`themes`] names it, and [`rating`]
//! estimates how hard it is.

mod line;
mod rating;
mod themes;

use std::collections::HashSet;
use std::io::{self, Write};

use parking_lot::Mutex;

use super::openings::{self, OpeningSet};
use crate::engine::{Engine, Limits, SearchRequest};
use crate::model::{Goal, Puzzle, Theme};
use crate::rules::{Game, Position, Rules, Stones};

const PLAYING_NODES: u64 = 1_500;
/// One turn in this many is random: puzzles arise from mistakes.
const MISTAKE_IN: u32 = 5;
/// A game is left after this many turns of shuffling, or once the score is beyond this.
const MOST_QUIET_TURNS: u32 = 24;
const LOPSIDED_SCORE: i32 = 900;
const FEWEST_CHOICES: usize = 4;
/// No theme makes up more than one puzzle in this many.
const THEME_SHARE: usize = 5;

/// Adds to `found` until there are `count`. Each new puzzle goes to `journal` at once, so that a run can be resumed.
pub fn mine(
    found: Vec<Puzzle>,
    count: usize,
    threads: usize,
    new_engine: impl Fn() -> Engine + Sync,
    journal: impl Write + Send,
) -> io::Result<()> {
    let seen = Puzzle::all().iter().chain(&found).flat_map(fingerprints).collect();
    let collection = Mutex::new(PuzzleCollection { wanted: count, puzzles: found, seen });
    let journal = Mutex::new(journal);
    let results = super::on_threads(threads, |_| {
        let mut engine = new_engine().with_small_hash();
        let mut rng = fastrand::Rng::new();
        while !collection.lock().is_full() {
            let Some(puzzle) = mine_game(&mut engine, &collection, &mut rng) else { continue };
            if collection.lock().add(&puzzle) {
                journal.lock().write_all(format!("{puzzle}\n").as_bytes())?;
            }
        }
        Ok(())
    });
    results.into_iter().collect()
}

/// The position before the first turn and after it, mirror images counted once. Two puzzles that share either are one.
fn fingerprints(puzzle: &Puzzle) -> [Stones; 2] {
    let first = &puzzle.line.turns()[0];
    [*first.start(), first.end()].map(|position| position.stones().canonical(position.rules()))
}

/// What all the threads have found so far.
struct PuzzleCollection {
    wanted: usize,
    puzzles: Vec<Puzzle>,
    seen: HashSet<Stones>,
}

impl PuzzleCollection {
    fn is_full(&self) -> bool {
        self.puzzles.len() >= self.wanted
    }

    fn count(&self, theme: Theme) -> usize {
        self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count()
    }

    fn has_room_for(&self, theme: Theme) -> bool {
        !self.is_full() && self.count(theme) < self.wanted.div_ceil(THEME_SHARE)
    }

    /// Of the themes that are true of a line, the one that is scarcest so far.
    fn theme_for(&self, line: &Game) -> Option<Theme> {
        themes::of(line).into_iter().filter(|&theme| self.has_room_for(theme)).min_by_key(|&theme| self.count(theme))
    }

    /// Returns whether it was still wanted.
    fn add(&mut self, puzzle: &Puzzle) -> bool {
        let fingerprints = fingerprints(puzzle);
        let is_wanted = self.has_room_for(puzzle.theme) && !fingerprints.iter().any(|one| self.seen.contains(one));
        if is_wanted {
            self.seen.extend(fingerprints);
            self.puzzles.push(puzzle.clone());
        }
        is_wanted
    }
}

/// Plays until a puzzle turns up. One is enough, since the next turn's would be the same idea.
fn mine_game(engine: &mut Engine, collection: &Mutex<PuzzleCollection>, rng: &mut fastrand::Rng) -> Option<Puzzle> {
    let mut game = openings::random(Rules::Standard, OpeningSet::Tuning, rng);
    while game.outcome().is_none() && game.position().quiet_turns() < MOST_QUIET_TURNS {
        let result = engine.search(&SearchRequest::best(&game, Limits::nodes(PLAYING_NODES)))?;
        if line::is_winning(result.score())
            && let Some(puzzle) = examine(engine, game.position(), collection, rng)
        {
            return Some(puzzle);
        }
        if result.score().0.abs() > LOPSIDED_SCORE {
            return None;
        }
        let played = if rng.u32(..MISTAKE_IN) == 0 { game.play_random(rng) } else { game.play_effect(result.best()) };
        played.expect("an unfinished game has a legal turn");
    }
    None
}

/// The puzzle in a position, if it has one that is wanted. The cheapest tests come first.
fn examine(
    engine: &mut Engine,
    position: &Position,
    collection: &Mutex<PuzzleCollection>,
    rng: &mut fastrand::Rng,
) -> Option<Puzzle> {
    let is_known = collection.lock().seen.contains(&position.stones().canonical(position.rules()));
    if is_known || position.effects().len() < FEWEST_CHOICES {
        return None;
    }
    let start = Game::new(position.without_history());
    let mut found = None;
    for nodes in line::NODES {
        let line = line::find(engine, &start, nodes)?;
        found = Some((collection.lock().theme_for(&line)?, line));
    }
    let (theme, line) = found?;
    Some(Puzzle { rating: rating::estimate(engine, &line, rng), line, goal: Goal::Win, theme })
}
