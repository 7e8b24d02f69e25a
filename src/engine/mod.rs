//! Razana: evaluation, search and levels.

mod eval;
mod levels;
mod limits;
mod line;
mod ordering;
mod score;
mod search;
mod table;
#[cfg(test)]
mod tests;

pub use limits::Limits;
pub use score::Score;

use self::eval::Evaluator;
use self::limits::Budget;
use self::line::Line;
use self::ordering::Turns;
use self::search::Search;
use self::table::{Entry, Key, Table};
use crate::rules::{Game, Stones};

pub struct Engine {
    table: Table,
    turns: Turns,
}

impl Engine {
    pub fn new() -> Self {
        Self { table: Table::new(16), turns: Turns::new() }
    }

    /// What the best turn leaves, by iterative deepening; nothing if there is no legal turn.
    pub fn search(&mut self, game: &Game, limits: Limits) -> Option<Stones> {
        let position = game.position();
        let mut candidates = position.effects();
        let mut line = Line::new();
        game.since_last_capture()
            .chain([position])
            .for_each(|earlier| line.push(Key::of(earlier.stones())));
        self.table.clear();
        let evaluator = Evaluator::new(position.rules());
        let mut search = Search {
            table: &self.table,
            budget: Budget::new(limits),
            line,
            turns: &mut self.turns,
            evaluator,
        };
        for depth in 0..limits.depth.map_or(Entry::MAX_DEPTH, |depth| depth as i32) {
            let mut alpha = -Score::INFINITE;
            for index in 0..candidates.len() {
                let next = position.after(candidates[index]);
                let score =
                    search.child(&next, depth, (index > 0).then_some(0), 1, alpha, Score::INFINITE);
                if search.budget.spent {
                    break;
                }
                if score > alpha {
                    alpha = score;
                    candidates[..=index].rotate_right(1);
                }
            }
            if search.budget.spent || candidates.len() < 2 || alpha.turns_to_end().is_some() {
                break;
            }
        }
        candidates.first().copied()
    }
}
