//! Principal-variation search below the root.

use std::ops::ControlFlow::{self, Break, Continue};

use super::eval::Evaluator;
use super::limits::Budget;
use super::line::Line;
use super::ordering::Turns;
use super::table::{Bound, Entry, Key, Table};
use super::{Score, Style};
use crate::endgames::Endgames;
use crate::rules::{Position, QUIET_TURN_LIMIT, Stones};

const MAX_PLY: usize = 120;
/// Captures are followed this many turns past the horizon, and then the network judges them.
/// Standing pat would be unsound, since capturing is compulsory, and following them all explodes.
const CAPTURE_TURNS: i32 = 2;
/// How many captures are tried at the horizon; each turn past it tries one fewer.
const CAPTURE_WIDTH: i32 = 4;
/// Within this depth, a capture position that the network puts far above the window is cut off.
const HOPELESS_DEPTH: i32 = 3;

/// Scores outside it need only be shown to be so.
#[derive(Clone, Copy)]
pub struct Window {
    pub alpha: Score,
    pub beta: Score,
}

impl Window {
    fn flipped(self) -> Self {
        Self { alpha: -self.beta, beta: -self.alpha }
    }

    /// Asks only whether `alpha` can be beaten.
    fn narrowed(self) -> Self {
        Self { beta: self.alpha + 1, ..self }
    }

    fn is_narrow(self) -> bool {
        self.beta == self.alpha + 1
    }
}

pub struct Search<'a> {
    pub table: &'a Table,
    pub endgames: Option<&'a Endgames>,
    pub evaluator: Evaluator<'a>,
    pub budget: Budget<'a>,
    pub line: Line,
    pub turns: &'a mut Turns,
    pub style: Style,
}

impl Search<'_> {
    /// The value of a turn to its player. With a `reduction`, it is first tested against alpha alone.
    pub fn turn(&mut self, next: &Position, depth: i32, reduction: Option<i32>, ply: usize, window: Window) -> Score {
        if let Some(reduction) = reduction {
            let mut score = -self.value(next, depth - reduction, ply, window.narrowed().flipped());
            if score > window.alpha && reduction > 0 {
                score = -self.value(next, depth, ply, window.narrowed().flipped());
            }
            if score <= window.alpha || score >= window.beta {
                return score;
            }
        }
        -self.value(next, depth, ply, window.flipped())
    }

    /// The result, where the rules or the endgame tables give it.
    fn known_result(&self, position: &Position, key: Key, ply: usize) -> Option<Score> {
        let (rules, stones) = (position.rules(), position.stones());
        let draw = Score(if ply.is_multiple_of(2) { -self.style.contempt } else { self.style.contempt });
        if stones.mover.is_empty() {
            return Some(Score::loss_in(ply));
        }
        if position.quiet_turns() >= QUIET_TURN_LIMIT {
            // No contempt here, or she would give stones away just to start the count again.
            return Some(if stones.can_move(rules) { Score::DRAW } else { Score::loss_in(ply) });
        }
        if self.line.repeats(key) {
            return Some(draw);
        }
        let proved = Score::from_verdict(self.endgames?.probe(rules, stones)?, position);
        // In a drawn ending, the side with more stones is the one that can still set traps.
        let edge = stones.mover.len() as i32 - stones.opponent.len() as i32;
        Some(if proved == Score::DRAW { draw + edge * self.style.contempt } else { proved.delayed(ply as i32) })
    }

    fn guess(&mut self, position: &Position, key: Key) -> Score {
        let score = self.evaluator.evaluate(position).0 + key.noise(self.style.seed, self.style.blur);
        // An advantage fades as the draw nears, which makes her press on.
        Score(score - score * position.quiet_turns() as i32 / (2 * QUIET_TURN_LIMIT as i32))
    }

    /// An answer that needs no turns to be tried.
    fn shortcut(
        &mut self,
        position: &Position,
        key: Key,
        depth: i32,
        ply: usize,
        window: Window,
    ) -> ControlFlow<Score, Option<Entry>> {
        if let Some(result) = self.known_result(position, key, ply) {
            return Break(result);
        }
        let rules = position.rules();
        let captures = !position.stones().strikers(rules).is_empty();
        let horizon = if captures && rules.must_capture() { -CAPTURE_TURNS } else { 0 };
        if depth <= horizon || ply >= MAX_PLY {
            return Break(self.guess(position, key));
        }
        let known = self.table.get(key).map(|entry| Entry { score: entry.score.delayed(ply as i32), ..entry });
        if !window.is_narrow() {
            return Continue(known);
        }
        if let Some(entry) = known.filter(|entry| entry.depth >= depth && entry.settles(window.alpha, window.beta)) {
            return Break(entry.score);
        }
        if captures && depth <= HOPELESS_DEPTH && !window.beta.is_decisive() {
            let cautious = self.guess(position, key) - (150 + 80 * depth.max(0));
            if cautious >= window.beta {
                return Break(cautious);
            }
        }
        Continue(known)
    }

    /// There is no null move: zugzwang decides most endings.
    fn value(&mut self, position: &Position, mut depth: i32, ply: usize, mut window: Window) -> Score {
        self.budget.count_node();
        let (stones, key) = (position.stones(), Key::of(position.stones()));
        let known = match self.shortcut(position, key, depth, ply, window) {
            Break(score) => return score,
            Continue(known) => known,
        };
        // With no hint of the best turn, a shallower search finds one more cheaply.
        depth -= i32::from(known.is_none() && depth >= 4);

        let (first, side, floor) = (self.turns.len(), position.side_to_move() as usize, window.alpha);
        self.turns.generate(position.rules(), stones, position.allows_chains(), side, known.map(|entry| entry.best));
        let width = if depth > 0 { usize::MAX } else { (CAPTURE_WIDTH + depth) as usize };
        let (mut best, mut choice) = (Score::loss_in(ply), Stones::default());
        self.line.push(key);
        for (tried, index) in (first..self.turns.len()).enumerate().take(width) {
            let Some(next) = self.turns.pick(first, index) else { continue };
            let reduction = (tried > 0).then(|| reduction(depth, tried, window));
            let score = self.turn(&position.after(next), depth - 1, reduction, ply + 1, window);
            if self.budget.spent {
                break;
            }
            if score > best {
                (best, choice, window.alpha) = (score, next, window.alpha.max(score));
            }
            if score >= window.beta {
                self.turns.reward(stones, side, first, index, depth.max(1));
                break;
            }
        }
        self.line.pop();
        self.turns.truncate(first);
        if !self.budget.spent && (depth > 0 || known.is_none()) {
            let bound = if best >= window.beta {
                Bound::AtLeast
            } else if best > floor {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            let tag = known.filter(|_| bound == Bound::AtMost).map_or(Key::of(choice).tag(), |entry| entry.best);
            self.table.put(key, Entry { best: tag, score: best.delayed(-(ply as i32)), depth, bound });
        }
        best
    }
}

/// How much less deeply a late turn is searched at first.
fn reduction(depth: i32, tried: usize, window: Window) -> i32 {
    if depth < 2 || tried < 2 {
        return 0;
    }
    let usual = (0.5 + 0.45 * (depth as f32).ln() * (tried as f32).ln()) as i32;
    (usual - i32::from(!window.is_narrow())).clamp(0, depth - 1)
}
