//! The root of the search: iterative deepening with aspiration windows.

use std::cmp::Reverse;
use std::time::Duration;

use super::search::Search;
use super::transposition::TableEntry;
use super::window::Window;
use super::{Line, Score, SearchResult};
use crate::rules::Stones;

/// Shallower scores swing too much to predict the next.
const ASPIRATION_DEPTH: i32 = 4;
/// How far the first window reaches on each side of the last depth's score.
const ASPIRATION_MARGIN: i32 = 40;
/// The margin is multiplied by this whenever the score falls outside.
const ASPIRATION_GROWTH: i32 = 3;

impl Search<'_> {
    /// Searches one turn deeper each time, until a limit is reached, the end of the game is seen or a result `is_enough`.
    pub fn iterative_deepening(
        &mut self,
        mut candidates: Vec<Stones>,
        is_enough: &mut dyn FnMut(&SearchResult) -> bool,
    ) -> SearchResult {
        debug_assert!(!candidates.is_empty());
        let any = Line { score: Score::DRAW, effects: vec![candidates[0]] };
        let mut result = SearchResult { lines: vec![any], depth: 0, nodes: 0, elapsed: Duration::ZERO };
        for depth in 1..=TableEntry::MAX_DEPTH {
            result.lines = self.deepen(&mut candidates, depth, result.lines);
            result.nodes = self.budget.nodes();
            result.elapsed = self.budget.elapsed();
            if self.budget.is_spent() {
                break;
            }
            result.depth = depth as u32;
            if is_enough(&result) {
                break;
            }

            self.budget.finish_depth();
            let sees_the_end = |line: &Line| line.score.turns_to_end().is_some_and(|turns| turns <= depth);
            if result.lines.iter().all(sees_the_end) || !self.budget.allows_deeper_than(result.depth) {
                break;
            }
        }
        result
    }

    /// The best lines at one depth. Each is the best without the turns of those before it.
    fn deepen(&mut self, candidates: &mut [Stones], depth: i32, shallower: Vec<Line>) -> Vec<Line> {
        let mut lines = Vec::new();
        for rank in 0..self.lines.min(candidates.len()) {
            let expected = shallower.get(rank).map_or(Score::DRAW, |line| line.score);
            lines.extend(self.aspiration_search(&mut candidates[rank..], depth, expected));
            if self.budget.is_spent() {
                break;
            }
        }
        if let Some(compared) = self.compared.filter(|compared| candidates[lines.len()..].contains(compared))
            && !self.budget.is_spent()
        {
            let earlier = shallower.iter().find(|line| line.first() == compared);
            lines.extend(self.aspiration_search(
                &mut [compared],
                depth,
                earlier.map_or(Score::DRAW, |line| line.score),
            ));
        }
        if self.budget.is_spent() {
            // The last depth fills in for what this one had no time for.
            for line in shallower {
                let is_wanted = lines.len() < self.lines || self.compared == Some(line.first());
                if is_wanted && lines.iter().all(|deeper| deeper.first() != line.first()) {
                    lines.push(line);
                }
            }
        } else {
            // A turn that was passed over may prove better once it has a window of its own.
            lines.sort_by_key(|line| Reverse(line.score));
            let rank = |effect: &Stones| lines.iter().take_while(|line| line.first() != *effect).count();
            candidates.sort_by_key(rank);
        }
        lines
    }

    /// Searches to one depth in a window round the `expected` score, widening it until the score fits.
    fn aspiration_search(&mut self, candidates: &mut [Stones], depth: i32, expected: Score) -> Option<Line> {
        let mut margin = if depth >= ASPIRATION_DEPTH { ASPIRATION_MARGIN } else { Score::INFINITE.0 };
        let mut best: Option<Line> = None;
        loop {
            let window = Window::around(best.as_ref().map_or(expected, |line| line.score), margin);
            let score = self.search_root(candidates, depth, window);
            // An unfinished depth still counts if it found something better.
            if score > window.alpha {
                best = Some(Line { score, effects: self.continuations.at_the_root().to_vec() });
            }
            if self.budget.is_spent() || window.contains(score) {
                return best;
            }
            margin = if score.is_decisive() { 2 * Score::INFINITE.0 } else { margin * ASPIRATION_GROWTH };
        }
    }

    /// Searches every candidate to one depth, and moves the best to the front.
    fn search_root(&mut self, candidates: &mut [Stones], depth: i32, mut window: Window) -> Score {
        let root = *self.root;
        let mut best = -Score::INFINITE;
        for index in 0..candidates.len() {
            let next = root.after(candidates[index]);
            let score = if index == 0 {
                self.search_first_turn(&next, depth - 1, 1, window)
            } else {
                self.search_later_turn(&next, depth - 1, 0, 1, window)
            };
            if self.budget.is_spent() {
                break;
            }
            best = best.max(score);
            if score > window.alpha {
                window.alpha = score;
                self.continuations.extend(0, candidates[index]);
                candidates[..=index].rotate_right(1);
            }
            if score >= window.beta {
                break;
            }
        }
        best
    }
}
