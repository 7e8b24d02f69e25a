//! A set that forgets its oldest members.

use std::collections::HashSet;
use std::hash::Hash;

/// Between this many and twice as many are remembered.
const GENERATION: usize = 8192;

pub struct Recent<T> {
    newer: HashSet<T>,
    older: HashSet<T>,
}

impl<T> Default for Recent<T> {
    fn default() -> Self {
        Self { newer: HashSet::new(), older: HashSet::new() }
    }
}

impl<T: Eq + Hash> Recent<T> {
    pub fn contains(&self, item: &T) -> bool {
        self.newer.contains(item) || self.older.contains(item)
    }

    pub fn insert(&mut self, item: T) {
        if self.newer.len() >= GENERATION {
            self.older = std::mem::take(&mut self.newer);
        }
        self.newer.insert(item);
    }
}

#[test]
fn only_the_latest_are_remembered() {
    let mut recent = Recent::default();
    (0..=2 * GENERATION).for_each(|number| recent.insert(number));
    assert!(!recent.contains(&(GENERATION - 1)) && recent.contains(&GENERATION));
}
