//! Iterative deepening over the candidate turns.

use std::time::Duration;

use super::Score;
use super::search::{Search, Window};
use super::table::Entry;
use crate::rules::{Position, Stones};

/// The first window round the last depth's score.
const ASPIRATION: i32 = 40;

/// What a search has found so far.
#[derive(Clone, Copy, Debug)]
pub struct SearchResult {
    /// What the best turn leaves.
    pub best: Stones,
    pub score: Score,
    pub depth: u32,
    pub nodes: u64,
    pub elapsed: Duration,
}

impl Search<'_> {
    /// `candidates` must not be empty. Earlier ones win ties.
    pub fn deepen(
        &mut self,
        position: &Position,
        mut candidates: Vec<Stones>,
        mut report: impl FnMut(&SearchResult),
    ) -> SearchResult {
        let mut found =
            SearchResult { best: candidates[0], score: Score::DRAW, depth: 0, nodes: 0, elapsed: Duration::ZERO };
        for depth in 1..=Entry::MAX_DEPTH as u32 {
            let mut margin = if depth < 4 { Score::INFINITE.0 } else { ASPIRATION };
            let score = loop {
                let window = Window {
                    alpha: (found.score - margin).max(-Score::INFINITE),
                    beta: (found.score + margin).min(Score::INFINITE),
                };
                let score = self.sweep(position, &mut candidates, depth as i32, window);
                // An unfinished depth still counts if it found something better.
                if score > window.alpha {
                    (found.best, found.score) = (candidates[0], score);
                }
                if self.budget.spent || (window.alpha < score && score < window.beta) {
                    break score;
                }
                margin = if score.is_decisive() { 2 * Score::INFINITE.0 } else { margin * 3 };
            };
            (found.nodes, found.elapsed) = (self.budget.nodes, self.budget.elapsed());
            if self.budget.spent {
                break;
            }
            found.depth = depth;
            report(&found);
            if !self.budget.allows_deeper_than(depth) || score.turns_to_end().is_some_and(|turns| turns <= depth as i32)
            {
                break;
            }
        }
        found
    }

    /// Searches every candidate to one depth, and moves the best to the front.
    fn sweep(&mut self, position: &Position, candidates: &mut [Stones], depth: i32, mut window: Window) -> Score {
        let mut best = -Score::INFINITE;
        for index in 0..candidates.len() {
            let reduction = (index > 0).then_some(i32::from(depth >= 4 && index >= 3));
            let score = self.turn(&position.after(candidates[index]), depth - 1, reduction, 1, window);
            if self.budget.spent {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                candidates[..=index].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        best
    }
}
