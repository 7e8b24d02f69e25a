//! The hash table of search results, shared between threads without locks.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Score;
use crate::rules::Stones;

/// A hash of the stones.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Key(u64);

/// Enough of a [`Key`] to tell one turn's effect from its siblings'.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Tag(u16);

impl Key {
    #[inline]
    pub fn of(stones: Stones) -> Self {
        let fold = |value: u64, by: u64| {
            let wide = u128::from(value) * u128::from(by);
            wide as u64 ^ (wide >> 64) as u64
        };
        let mover = fold(stones.mover.bits() ^ 0x243F_6A88_85A3_08D3, 0xA076_1D64_78BD_642F);
        Self(fold(mover ^ stones.opponent.bits(), 0xE703_7ED1_A0B4_28DB))
    }

    pub fn tag(self) -> Tag {
        Tag(self.0 as u16)
    }

    /// A slot among `count`, taken from the high bits.
    pub fn slot(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> 64) as usize
    }

    /// A number from `-most` to `most`, fixed by the key and the seed.
    pub fn noise(self, seed: u64, most: i32) -> i32 {
        Self((self.0 ^ seed).wrapping_mul(0xA076_1D64_78BD_642F)).slot(2 * most as usize + 1) as i32 - most
    }

    fn check(self) -> u64 {
        self.0 & 0xFF_FFFF
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    AtLeast = 1,
    AtMost = 2,
    Exact = 3,
}

#[derive(Clone, Copy)]
pub struct Entry {
    pub best: Tag,
    pub score: Score,
    /// From 0 to [`Entry::MAX_DEPTH`].
    pub depth: i32,
    pub bound: Bound,
}

impl Entry {
    pub const MAX_DEPTH: i32 = 63;

    /// Whether the entry alone answers a search with this window.
    pub fn settles(&self, alpha: Score, beta: Score) -> bool {
        match self.bound {
            Bound::AtLeast => self.score >= beta,
            Bound::AtMost => self.score <= alpha,
            Bound::Exact => true,
        }
    }
}

/// Each entry is one word, so that a reader never sees half of a write.
pub struct Table(Vec<AtomicU64>);

impl Table {
    pub fn new(mebibytes: usize) -> Self {
        Self((0..(mebibytes << 20) / size_of::<u64>()).map(|_| AtomicU64::new(0)).collect())
    }

    pub fn clear(&mut self) {
        self.0.iter_mut().for_each(|word| *word.get_mut() = 0);
    }

    pub fn get(&self, key: Key) -> Option<Entry> {
        let word = self.0[key.slot(self.0.len())].load(Relaxed);
        let bound = match word & 3 {
            _ if word >> 40 != key.check() => return None,
            1 => Bound::AtLeast,
            2 => Bound::AtMost,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = Score(((word >> 8) as i16).into());
        Some(Entry { best: Tag((word >> 24) as u16), score, depth: (word >> 2) as i32 & Entry::MAX_DEPTH, bound })
    }

    pub fn put(&self, key: Key, entry: Entry) {
        let word = key.check() << 40
            | u64::from(entry.best.0) << 24
            | u64::from(entry.score.0 as u16) << 8
            | (entry.depth.clamp(0, Entry::MAX_DEPTH) as u64) << 2
            | entry.bound as u64;
        self.0[key.slot(self.0.len())].store(word, Relaxed);
    }
}
