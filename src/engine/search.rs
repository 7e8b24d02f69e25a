//! Principal-variation search below the root.

use super::Score;
use super::eval::Evaluator;
use super::limits::Budget;
use super::line::Line;
use super::ordering::Turns;
use super::table::{Bound, Entry, Key, Table};
use crate::rules::{Position, QUIET_TURN_LIMIT};

const MAX_PLY: usize = 120;

pub struct Search<'a> {
    pub table: &'a Table,
    pub budget: Budget<'a>,
    pub line: Line,
    pub turns: &'a mut Turns,
    pub evaluator: Evaluator,
}

impl Search<'_> {
    /// The value of `position`, or a bound on it if it lies outside the window.
    pub fn value(
        &mut self,
        position: &Position,
        depth: i32,
        ply: usize,
        mut alpha: Score,
        beta: Score,
    ) -> Score {
        self.budget.count_node();
        let (rules, stones) = (position.rules(), position.stones());
        if stones.mover.is_empty() {
            return Score::loss_in(ply);
        }
        let key = Key::of(stones);
        if position.quiet_turns() >= QUIET_TURN_LIMIT || self.line.repeats(key) {
            return if stones.can_move(rules) { Score::DRAW } else { Score::loss_in(ply) };
        }
        let captures = !stones.strikers(rules).is_empty();
        let mut best = -Score::INFINITE;
        if depth <= 0 && !(captures && rules.must_capture()) || ply >= MAX_PLY {
            best = self.evaluator.evaluate(stones);
            if !captures || best >= beta || ply >= MAX_PLY {
                return best;
            }
        }
        let known = self
            .table
            .get(key)
            .map(|entry| Entry { score: entry.score.delayed(ply as i32), ..entry });
        if let Some(entry) =
            known.filter(|entry| depth > 0 && entry.depth >= depth && entry.settles(alpha, beta))
        {
            return entry.score;
        }

        let (first, side, floor) = (self.turns.len(), position.side_to_move() as usize, alpha);
        self.turns.generate(
            rules,
            stones,
            position.allows_chains(),
            side,
            known.map(|entry| entry.best),
        );
        let mut end = self.turns.len();
        if end == first {
            return Score::loss_in(ply);
        }
        if depth <= 0 {
            end = end.min(first + (4 + depth).max(1) as usize);
        }
        let mut choice = stones;
        alpha = alpha.max(best);
        self.line.push(key);
        for index in first..end {
            let Some(next) = self.turns.pick(first, index) else { continue };
            if depth <= 0 && next.mover == stones.waiter {
                continue;
            }
            let reduction = i32::from(depth >= 3 && index - first >= 3);
            let score = self.child(
                &position.after(next),
                depth - 1,
                (index > first).then_some(reduction),
                ply + 1,
                alpha,
                beta,
            );
            if self.budget.spent {
                break;
            }
            if score > best {
                (best, choice, alpha) = (score, next, alpha.max(score));
            }
            if alpha >= beta {
                self.turns.reward(stones, side, first, index, depth.max(0));
                break;
            }
        }
        self.line.pop();
        self.turns.truncate(first);
        if depth > 0 && !self.budget.spent {
            let bound = if best >= beta {
                Bound::AtLeast
            } else if best > floor {
                Bound::Exact
            } else {
                Bound::AtMost
            };
            self.table.put(
                key,
                Entry {
                    best: Key::of(choice).tag(),
                    score: best.delayed(-(ply as i32)),
                    depth,
                    bound,
                },
            );
        }
        best
    }

    /// The value of a turn to its player. With a `reduction`, it is first tested against `alpha` alone.
    pub fn child(
        &mut self,
        next: &Position,
        depth: i32,
        reduction: Option<i32>,
        ply: usize,
        alpha: Score,
        beta: Score,
    ) -> Score {
        if let Some(reduction) = reduction {
            let mut score = -self.value(next, depth - reduction, ply, -alpha - 1, -alpha);
            if score > alpha && reduction > 0 {
                score = -self.value(next, depth, ply, -alpha - 1, -alpha);
            }
            if score <= alpha || score >= beta {
                return score;
            }
        }
        -self.value(next, depth, ply, -beta, -alpha)
    }
}
