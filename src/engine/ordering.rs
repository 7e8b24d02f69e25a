//! Which turns to try first.

use super::table::{Key, Tag};
use crate::rules::{Point, Rules, Stones};

const HISTORY_LIMIT: i32 = 1 << 14;
const PER_VICTIM: i32 = 1 << 14;

/// The effect of a turn, and how promising it looks.
#[derive(Clone, Copy)]
pub struct Child {
    pub stones: Stones,
    promise: i32,
}

/// The turns of every node on the current line, in one stack, since a list has no small bound.
pub struct Turns {
    stack: Vec<Child>,
    /// How often a stone's journey has refuted a line, by side, origin and landing point.
    history: Vec<i32>,
}

fn journey(side: usize, before: Stones, after: Stones) -> usize {
    let index = |set: crate::rules::Bitboard| set.first().map_or(0, Point::index);
    (side * Point::INDICES + index(before.mover - after.opponent)) * Point::INDICES
        + index(after.opponent - before.mover)
}

impl Turns {
    pub fn new() -> Self {
        Self { stack: Vec::new(), history: vec![0; 2 * Point::INDICES * Point::INDICES] }
    }

    pub fn len(&self) -> usize {
        self.stack.len()
    }

    pub fn truncate(&mut self, length: usize) {
        self.stack.truncate(length);
    }

    /// Pushes the turns from `stones`, with the hash table's `hint` as the most promising.
    pub fn generate(&mut self, rules: Rules, stones: Stones, chains: bool, side: usize, hint: Option<Tag>) {
        let (stack, history) = (&mut self.stack, &self.history);
        stones.each_turn(rules, chains, &mut |next| {
            let victims = (stones.opponent ^ next.mover).len() as i32;
            let hinted = hint.is_some_and(|hint| hint == Key::of(next).tag());
            let promise = if hinted { i32::MAX } else { victims * PER_VICTIM + history[journey(side, stones, next)] };
            stack.push(Child { stones: next, promise });
        });
    }

    /// Brings the most promising untried turn to `index`. Gives nothing for a second route to an
    /// effect already tried since `first`.
    pub fn pick(&mut self, first: usize, index: usize) -> Option<Stones> {
        let best = (index..self.stack.len()).max_by_key(|&other| self.stack[other].promise)?;
        self.stack.swap(index, best);
        let child = self.stack[index];
        let mut as_promising = self.stack[first..index].iter().rev().take_while(|tried| tried.promise == child.promise);
        (!as_promising.any(|tried| tried.stones == child.stones)).then_some(child.stones)
    }

    /// Rewards the turn at `index`, which refuted the line, and marks down those tried before it.
    pub fn reward(&mut self, stones: Stones, side: usize, first: usize, index: usize, depth: i32) {
        let bonus = (16 * depth * depth).min(HISTORY_LIMIT / 8);
        for tried in first..=index {
            let entry = &mut self.history[journey(side, stones, self.stack[tried].stones)];
            *entry += if tried == index { bonus } else { -bonus } - *entry * bonus / HISTORY_LIMIT;
        }
    }
}
