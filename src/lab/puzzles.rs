//! Mines puzzles from the engine's own games.

use std::collections::HashSet;

use parking_lot::Mutex;

use super::openings::{self, Pool};
use crate::endgames::Verdict;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::model::{Goal, Puzzle, Theme};
use crate::rules::{Chain, Game, Position, Rules, Stones};

const PLAYING_NODES: u64 = 1_500;
/// One turn in this many is random: puzzles arise from mistakes.
const MISTAKE_IN: u32 = 5;
/// The solution must stand out in each search in turn.
const PROOF_NODES: [u64; 3] = [3_000, 25_000, 250_000];
/// A win in the tables that takes longer than this to reach a capture cannot be worked out at the board.
const LONGEST_TABLE_WIN: u32 = 6;
const FEWEST_CHOICES: usize = 4;
/// The solution, the reply, and the turn that shows the point.
const TURNS_SHOWN: usize = 3;

/// `count` puzzles, no theme making up more than a quarter, in no order.
pub fn mine(count: usize, threads: usize, new_engine: impl Fn() -> Engine + Sync) -> Vec<Puzzle> {
    let (found, seen) = (Mutex::new(Vec::<Puzzle>::new()), Mutex::new(HashSet::new()));
    let has_room = |theme| found.lock().iter().filter(|puzzle| puzzle.theme == theme).count() < count.div_ceil(4);
    super::on_threads(threads, |thread| {
        let (mut engine, mut rng) = (new_engine(), fastrand::Rng::with_seed(thread as u64));
        engine.set_hash(2);
        while found.lock().len() < count {
            let mut game = openings::random(Rules::Standard, Pool::Tuning, &mut rng);
            while game.outcome().is_none() && game.position().quiet_turns() < 16 {
                let puzzle = examine(&mut engine, game.position(), &has_room);
                if let Some(puzzle) = puzzle.filter(|_| seen.lock().insert(openings::least_image(game.position()))) {
                    // One puzzle from each game, since the next turn's would be the same idea.
                    found.lock().push(puzzle);
                    break;
                }
                match engine.search(&SearchRequest::best(&game, Limits::nodes(PLAYING_NODES))) {
                    Some(best) if best.score.0.abs() > 900 => break,
                    Some(best) if rng.u32(..MISTAKE_IN) > 0 => _ = game.play_effect(best.best),
                    _ => _ = game.play_random(&mut rng),
                }
            }
        }
    });
    found.into_inner().into_iter().take(count).collect()
}

fn examine(engine: &mut Engine, position: &Position, has_room: &impl Fn(Theme) -> bool) -> Option<Puzzle> {
    let mut line = Game::new(position.without_history());
    let too_slow = |verdict| matches!(verdict, Verdict::Win { turns } if turns > LONGEST_TABLE_WIN);
    if position.effects().len() < FEWEST_CHOICES || engine.verdict(position).is_some_and(too_slow) {
        return None;
    }
    let (solution, goal) = stands_out(engine, &line, PROOF_NODES[0])?;
    let theme = Some(theme(&solution)).filter(|&theme| has_room(theme))?;
    let effect = solution.end().stones();
    let confirmed = |nodes: &u64| {
        stands_out(engine, &line, *nodes).is_some_and(|again| (again.0.end().stones(), again.1) == (effect, goal))
    };
    let is_plain = theme == Theme::BiggestCapture && solution.played().len() < 3;
    if is_plain || !PROOF_NODES[1..].iter().all(confirmed) {
        return None;
    }
    let start = line.clone();
    line.play_effect(effect).ok()?;
    while line.turns().len() < TURNS_SHOWN && line.outcome().is_none() {
        line.play_effect(engine.search(&SearchRequest::best(&line, Limits::nodes(PROOF_NODES[1])))?.best).ok()?;
    }
    Some(Puzzle { line, goal, theme, rating: rating(engine, &start, &solution, theme) })
}

/// The best turn, if every rival is clearly worse. A shorter form of its chain is no rival.
fn stands_out(engine: &mut Engine, game: &Game, nodes: u64) -> Option<(Chain, Goal)> {
    let mut request = SearchRequest::best(game, Limits::nodes(nodes));
    let found = engine.search(&request).filter(|found| found.score.expectation() >= 0.42)?;
    let solution = game.chain().leading_to(found.best)?;
    let own_forms: Vec<Stones> = solution.stages().map(|stage| stage.end().stones()).collect();
    request.candidates.retain(|next| !own_forms.contains(next));
    match (found.score.expectation(), engine.search(&request)?.score.expectation()) {
        (0.88.., ..0.58) => Some((solution, Goal::Win)),
        (..0.65, ..0.1) => Some((solution, Goal::Hold)),
        _ => None,
    }
}

fn theme(solution: &Chain) -> Theme {
    let (start, after) = (solution.start(), solution.end().stones());
    if solution.captured().is_empty() {
        if after.strikers(start.rules()).is_empty() { Theme::QuietTrap } else { Theme::Sacrifice }
    } else if start.effects().iter().all(|other| other.mover.len() >= after.mover.len()) {
        Theme::BiggestCapture
    } else if solution.is_complete() {
        Theme::SmallerCapture
    } else {
        Theme::StopEarly
    }
}

/// An estimate from the theme, the number of choices, and the depth at which the engine settles on the solution.
fn rating(engine: &mut Engine, start: &Game, solution: &Chain, theme: Theme) -> u32 {
    let (request, mut last_wrong) = (SearchRequest::best(start, Limits::nodes(PROOF_NODES[1])), 0);
    engine.forget();
    engine.search_aloud(&request, |found| {
        if found.best != solution.end().stones() {
            last_wrong = found.depth;
        }
    });
    let base = match theme {
        Theme::BiggestCapture => 600,
        Theme::StopEarly => 900,
        Theme::SmallerCapture => 1000,
        Theme::Sacrifice => 1150,
        Theme::QuietTrap => 1300,
    };
    base + 130 * last_wrong.min(7) + 15 * request.candidates.len().min(30) as u32
}
