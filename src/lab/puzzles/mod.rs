//! Mines puzzles from the engine's own games, and from endings that are set up at random.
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
use crate::rules::{Game, Point, Position, Rules, Stones};

const PLAYING_NODES: u64 = 1_500;
/// One turn in this many is random: puzzles arise from mistakes.
const MISTAKE_IN: u32 = 5;
/// A game is left after this many turns of shuffling, or once the score is beyond this.
const MOST_QUIET_TURNS: u32 = 24;
const LOPSIDED_SCORE: i32 = 900;
const FEWEST_CHOICES: usize = 4;

/// Each gets an equal share.
const THEMES: [Theme; 7] = [
    Theme::Bait,
    Theme::DoubleThreat,
    Theme::Blockade,
    Theme::QuietTrap,
    Theme::LongChain,
    Theme::StopEarly,
    Theme::WonEnding,
];
/// Games seldom give these. The other themes come from games alone, so that the set is not all endings.
const SCARCE_THEMES: [Theme; 3] = [Theme::DoubleThreat, Theme::Blockade, Theme::WonEnding];
const ENDINGS_TRIED_AT_ONCE: usize = 200;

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
        let mut miner =
            Miner { engine: new_engine().with_small_hash(), rng: fastrand::Rng::new(), collection: &collection };
        while !collection.lock().is_full() {
            for puzzle in [miner.play_game(), miner.set_up_endings()].into_iter().flatten() {
                if collection.lock().add(&puzzle) {
                    journal.lock().write_all(format!("{puzzle}\n").as_bytes())?;
                }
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
        !self.is_full() && self.count(theme) < self.wanted.div_ceil(THEMES.len())
    }

    /// Of the `wanted` themes that are true of a line, the one that is scarcest so far.
    fn theme_for(&self, line: &Game, wanted: &[Theme]) -> Option<Theme> {
        let open = themes::of(line).into_iter().filter(|theme| wanted.contains(theme) && self.has_room_for(*theme));
        open.min_by_key(|&theme| self.count(theme))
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

struct Miner<'a> {
    engine: Engine,
    rng: fastrand::Rng,
    collection: &'a Mutex<PuzzleCollection>,
}

impl Miner<'_> {
    /// Plays until a puzzle turns up. One is enough, since the next turn's would be the same idea.
    fn play_game(&mut self) -> Option<Puzzle> {
        let mut game = openings::random(Rules::Standard, OpeningSet::Tuning, &mut self.rng);
        while game.outcome().is_none() && game.position().quiet_turns() < MOST_QUIET_TURNS {
            let result = self.engine.search(&SearchRequest::best(&game, Limits::nodes(PLAYING_NODES)))?;
            if line::is_winning(result.score())
                && let Some(puzzle) = self.examine(game.position(), &THEMES)
            {
                return Some(puzzle);
            }
            if result.score().0.abs() > LOPSIDED_SCORE {
                return None;
            }
            let is_mistake = self.rng.u32(..MISTAKE_IN) == 0;
            let played = if is_mistake { game.play_random(&mut self.rng) } else { game.play_effect(result.best()) };
            played.expect("an unfinished game has a legal turn");
        }
        None
    }

    fn set_up_endings(&mut self) -> Option<Puzzle> {
        if !SCARCE_THEMES.iter().any(|&theme| self.collection.lock().has_room_for(theme)) {
            return None;
        }
        (0..ENDINGS_TRIED_AT_ONCE).find_map(|_| {
            let position = random_ending(&mut self.rng)?;
            self.examine(&position, &SCARCE_THEMES)
        })
    }

    /// The puzzle in a position, if it has one that is wanted. The cheapest tests come first.
    fn examine(&mut self, position: &Position, wanted: &[Theme]) -> Option<Puzzle> {
        let is_known = self.collection.lock().seen.contains(&position.stones().canonical(position.rules()));
        if is_known || position.effects().len() < FEWEST_CHOICES {
            return None;
        }
        let start = Game::new(position.without_history());
        let mut found = None;
        for nodes in line::NODES {
            let line = line::find(&mut self.engine, &start, nodes)?;
            found = Some((self.collection.lock().theme_for(&line, wanted)?, line));
        }
        let (theme, line) = found?;
        let rating = rating::estimate(&mut self.engine, &line, &mut self.rng);
        Some(Puzzle { line, goal: Goal::Win, theme, rating, is_retired: false })
    }
}

/// The mover is at most one stone ahead, and neither side has a capture, as after a turn of careful play.
fn random_ending(rng: &mut fastrand::Rng) -> Option<Position> {
    let defenders = rng.usize(2..=4);
    let attackers = rng.usize(2..=(defenders + 1).min(line::ENDING_STONES as usize - defenders));
    let (side, [attacker, defender]) = if rng.bool() { ('w', ["W", "B"]) } else { ('b', ["B", "W"]) };
    let mut points = [vec![attacker; attackers], vec![defender; defenders]].concat();
    points.resize(Rules::Standard.area().len() as usize, "1");
    rng.shuffle(&mut points);
    let ranks: Vec<_> = points.chunks(Point::FILES.into()).map(<[&str]>::concat).collect();
    let position = Position::parse(Rules::Standard, &format!("{} {side} 0 20", ranks.join("/"))).ok()?;
    let is_quiet = !position.can_capture() && position.stones().swapped().capturers(Rules::Standard).is_empty();
    is_quiet.then_some(position)
}

#[test]
fn the_shipped_puzzles_are_many_and_distinct_and_show_a_gain_under_a_true_name() {
    let puzzles: Vec<_> = Puzzle::current().map(|(_, puzzle)| puzzle).collect();
    let positions: HashSet<_> = puzzles.iter().map(|puzzle| fingerprints(puzzle)[0]).collect();
    assert!(puzzles.len() >= 2000 && positions.len() == puzzles.len());
    for puzzle in &puzzles {
        let turns = puzzle.line.turns().len();
        assert!(turns % 2 == 1 && turns < 2 * Puzzle::MOST_TURNS, "{puzzle}");
        assert!(line::shows_a_gain(&puzzle.line) && themes::of(&puzzle.line).contains(&puzzle.theme), "{puzzle}");
    }
    for theme in THEMES {
        let count = puzzles.iter().filter(|puzzle| puzzle.theme == theme).count();
        assert!(count >= 100 && 4 * count <= puzzles.len(), "{count} of {theme}");
    }
}
