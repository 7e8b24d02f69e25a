//! The positions that lead to the one being searched, for spotting repetitions.

use super::table::Key;

const FILTER_SIZE: usize = 4096;

pub struct Line {
    keys: Vec<Key>,
    /// How many of the keys fall in each slot: most positions are cleared without a scan.
    filter: Box<[u16; FILTER_SIZE]>,
}

impl Line {
    pub fn new() -> Self {
        Self { keys: Vec::new(), filter: Box::new([0; FILTER_SIZE]) }
    }

    pub fn push(&mut self, key: Key) {
        self.filter[key.slot(FILTER_SIZE)] += 1;
        self.keys.push(key);
    }

    pub fn pop(&mut self) {
        if let Some(key) = self.keys.pop() {
            self.filter[key.slot(FILTER_SIZE)] -= 1;
        }
    }

    /// Whether the next position has occurred with the same side to move.
    pub fn repeats(&self, key: Key) -> bool {
        self.filter[key.slot(FILTER_SIZE)] > 0 && self.keys.iter().rev().skip(1).step_by(2).any(|&old| old == key)
    }
}
