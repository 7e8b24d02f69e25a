//! Mines puzzles from the engine's own games.

use std::collections::HashSet;

use parking_lot::Mutex;

use super::openings::{self, OpeningSet};
use crate::endgames::Verdict;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::model::{Goal, Puzzle, Theme};
use crate::rules::{Chain, Game, Position, Rules, Stones};

const PLAYING_NODES: u64 = 1_500;
/// One turn in this many is random: puzzles arise from mistakes.
const MISTAKE_IN: u32 = 5;
/// A game is left after this many turns of shuffling, or once the score is beyond this.
const MOST_QUIET_TURNS: u32 = 16;
const LOPSIDED_SCORE: i32 = 900;

/// The solution must stand out in each search in turn.
const QUICK_NODES: u64 = 3_000;
const MEDIUM_NODES: u64 = 25_000;
const DEEP_NODES: u64 = 250_000;

// Expected results, from 0 to 1: a solution wins where no rival does, or holds where every rival loses.
const WINNING: f64 = 0.88;
const NOT_WINNING: f64 = 0.58;
const LEVEL_FROM: f64 = 0.42;
const LEVEL_TO: f64 = 0.65;
const LOSING: f64 = 0.1;

/// A win in the tables that takes longer than this to reach a capture cannot be worked out at the board.
const LONGEST_TABLE_WIN: u32 = 6;
const FEWEST_CHOICES: usize = 4;
/// The biggest capture is no puzzle if its chain is shorter than this.
const SHORTEST_BIGGEST_CAPTURE: usize = 3;
/// The solution, the reply, and the turn that shows the point.
const TURNS_SHOWN: usize = 3;

/// `count` puzzles, no theme making up more than a quarter, in no order.
pub fn mine(count: usize, threads: usize, new_engine: impl Fn() -> Engine + Sync) -> Vec<Puzzle> {
    let collection = Mutex::new(PuzzleCollection { wanted: count, puzzles: Vec::new(), seen: HashSet::new() });
    super::on_threads(threads, |thread| {
        let mut engine = new_engine().with_small_hash();
        let mut rng = fastrand::Rng::with_seed(thread as u64);
        while !collection.lock().is_full() {
            mine_game(&mut engine, &collection, &mut rng);
        }
    });
    let mut puzzles = collection.into_inner().puzzles;
    puzzles.truncate(count);
    puzzles
}

/// What all the threads have found so far.
struct PuzzleCollection {
    wanted: usize,
    puzzles: Vec<Puzzle>,
    /// The puzzles' positions, mirror images counted once.
    seen: HashSet<Stones>,
}

impl PuzzleCollection {
    fn is_full(&self) -> bool {
        self.puzzles.len() >= self.wanted
    }

    fn has_room_for(&self, theme: Theme) -> bool {
        self.puzzles.iter().filter(|puzzle| puzzle.theme == theme).count() < self.wanted.div_ceil(4)
    }
}

/// Plays until a new puzzle turns up. One is enough, since the next turn's would be the same idea.
fn mine_game(engine: &mut Engine, collection: &Mutex<PuzzleCollection>, rng: &mut fastrand::Rng) {
    let mut game = openings::random(Rules::Standard, OpeningSet::Tuning, rng);
    while game.outcome().is_none() && game.position().quiet_turns() < MOST_QUIET_TURNS {
        if let Some(puzzle) = examine(engine, game.position(), collection) {
            let mut collection = collection.lock();
            let is_new = collection.seen.insert(game.position().stones().canonical(game.position().rules()));
            if is_new {
                collection.puzzles.push(puzzle);
                return;
            }
        }
        let Some(result) = engine.search(&SearchRequest::best(&game, Limits::nodes(PLAYING_NODES))) else { return };
        if result.score().0.abs() > LOPSIDED_SCORE {
            return;
        }
        let played = if rng.u32(..MISTAKE_IN) == 0 { game.play_random(rng) } else { game.play_effect(result.best()) };
        played.expect("an unfinished game has a legal turn");
    }
}

/// The puzzle in a position, if it has one that is wanted. The cheapest tests come first.
fn examine(engine: &mut Engine, position: &Position, collection: &Mutex<PuzzleCollection>) -> Option<Puzzle> {
    if position.effects().len() < FEWEST_CHOICES {
        return None;
    }
    if let Some(Verdict::Win { turns }) = engine.verdict(position)
        && turns > LONGEST_TABLE_WIN
    {
        return None;
    }
    let start = Game::new(position.without_history());
    let (solution, goal) = only_good_turn(engine, &start, QUICK_NODES)?;
    let theme = theme(&solution);
    let is_obvious = theme == Theme::BiggestCapture && solution.played().len() < SHORTEST_BIGGEST_CAPTURE;
    if is_obvious || !collection.lock().has_room_for(theme) {
        return None;
    }
    let effect = solution.end().stones();
    for nodes in [MEDIUM_NODES, DEEP_NODES] {
        let (deeper_solution, deeper_goal) = only_good_turn(engine, &start, nodes)?;
        if deeper_solution.end().stones() != effect || deeper_goal != goal {
            return None;
        }
    }

    let mut line = start.after(effect)?;
    while line.turns().len() < TURNS_SHOWN && line.outcome().is_none() {
        let result = engine.search(&SearchRequest::best(&line, Limits::nodes(MEDIUM_NODES)))?;
        line.play_effect(result.best()).ok()?;
    }
    Some(Puzzle { line, goal, theme, rating: rating(engine, &start, effect, theme) })
}

/// The best turn, if every rival is clearly worse. A shorter form of its chain is no rival.
fn only_good_turn(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Chain, Goal)> {
    let mut request = SearchRequest::best(game, Limits::nodes(nodes));
    let result = engine.search(&request)?;
    let with_best = result.score().expectation();
    if with_best < LEVEL_FROM {
        return None;
    }
    let solution = game.chain().leading_to(result.best())?;
    let own_forms: Vec<Stones> = solution.prefixes().map(|stage| stage.end().stones()).collect();
    request.candidates.retain(|effect| !own_forms.contains(effect));
    let with_rival = engine.search(&request)?.score().expectation();

    if with_best >= WINNING && with_rival < NOT_WINNING {
        Some((solution, Goal::Win))
    } else if with_best < LEVEL_TO && with_rival < LOSING {
        Some((solution, Goal::Hold))
    } else {
        None
    }
}

fn theme(solution: &Chain) -> Theme {
    let start = solution.start();
    let effect = solution.end().stones();
    if solution.captured().is_empty() {
        let offers_capture = !effect.capturers(start.rules()).is_empty();
        return if offers_capture { Theme::Sacrifice } else { Theme::QuietTrap };
    }
    let takes_most = start.effects().iter().all(|other| other.mover.len() >= effect.mover.len());
    if takes_most {
        Theme::BiggestCapture
    } else if solution.is_complete() {
        Theme::SmallerCapture
    } else {
        Theme::StopEarly
    }
}

/// An estimate from the theme, the number of choices, and the depth at which the engine settles on the solution.
fn rating(engine: &mut Engine, start: &Game, solution: Stones, theme: Theme) -> u32 {
    let request = SearchRequest::best(start, Limits::nodes(MEDIUM_NODES));
    let mut last_wrong_depth = 0;
    engine.clear();
    engine.search_reporting(&request, |result| {
        if result.best() != solution {
            last_wrong_depth = result.depth;
        }
    });
    let for_theme = match theme {
        Theme::BiggestCapture => 600,
        Theme::StopEarly => 900,
        Theme::SmallerCapture => 1000,
        Theme::Sacrifice => 1150,
        Theme::QuietTrap => 1300,
    };
    let for_depth = 130 * last_wrong_depth.min(7);
    let for_choices = 15 * request.candidates.len().min(30) as u32;
    for_theme + for_depth + for_choices
}
