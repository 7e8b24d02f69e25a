//! A guess at the value of a quiet position.

use super::Score;
use crate::rules::{Bitboard, Rules, Stones};

pub struct Evaluator {
    rules: Rules,
}

impl Evaluator {
    pub fn new(rules: Rules) -> Self {
        Self { rules }
    }

    pub fn evaluate(&mut self, stones: Stones) -> Score {
        let empty = self.rules.area() - stones.occupied();
        // A stone counts for more as the board empties, which makes the leader trade.
        let stone = 170 - 3 * stones.occupied().len() as i32;
        let worth = |own: Bitboard| {
            stone * own.len() as i32
                + 8 * (own & Bitboard::STRONG).len() as i32
                + 4 * (own.neighbours() & empty).len() as i32
        };
        Score(worth(stones.mover) - worth(stones.waiter))
    }
}
