//! The transposition table, shared between threads without locks. A new entry always replaces the old.

use std::collections::TryReserveError;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::Score;
use super::hash::{HashTag, PositionHash};
use super::window::Window;

// An entry is packed into one word, so that a reader never sees half of a write. From the lowest bit:
// the bound (2 bits, zero in an empty slot), depth (6), score (16), best turn (16) and signature (24).
const BOUND_MASK: u64 = 0b11;
const DEPTH_SHIFT: u32 = 2;
const SCORE_SHIFT: u32 = 8;
const BEST_SHIFT: u32 = 24;
const SIGNATURE_SHIFT: u32 = u64::BITS - PositionHash::SIGNATURE_BITS;

/// What a search's score says of the true one.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Bound {
    /// The search failed high: the true score is at least this.
    Lower = 1,
    /// The search failed low: the true score is at most this.
    Upper = 2,
    Exact = 3,
}

impl Bound {
    pub fn of(score: Score, window: Window) -> Self {
        if score >= window.beta {
            Self::Lower
        } else if score > window.alpha {
            Self::Exact
        } else {
            Self::Upper
        }
    }
}

#[derive(Clone, Copy)]
pub struct TableEntry {
    /// The hash turn: the effect to try first.
    pub best: HashTag,
    pub score: Score,
    /// Stored from 0 to [`TableEntry::MAX_DEPTH`].
    pub depth: i32,
    pub bound: Bound,
}

impl TableEntry {
    pub const MAX_DEPTH: i32 = 63;

    /// Whether the entry alone answers a search with this window.
    pub fn cuts_off(&self, window: Window) -> bool {
        match self.bound {
            Bound::Lower => self.score >= window.beta,
            Bound::Upper => self.score <= window.alpha,
            Bound::Exact => true,
        }
    }
}

/// In the table, a proved result counts its turns from its own position; in the search, from the
/// root. That is why probing and storing take the `ply`.
pub struct TranspositionTable {
    slots: Vec<AtomicU64>,
}

impl TranspositionTable {
    pub fn new(mebibytes: usize) -> Result<Self, TryReserveError> {
        debug_assert!(mebibytes > 0);
        let count = (mebibytes << 20) / size_of::<u64>();
        let mut slots = Vec::new();
        slots.try_reserve_exact(count)?;
        slots.resize_with(count, AtomicU64::default);
        Ok(Self { slots })
    }

    pub fn clear(&mut self) {
        for slot in &mut self.slots {
            *slot.get_mut() = 0;
        }
    }

    /// Starts to fetch an entry from memory, which takes about as long as an evaluation.
    #[inline]
    pub fn prefetch(&self, hash: PositionHash) {
        prefetch_index::prefetch_index(&self.slots, hash.slot(self.slots.len()));
    }

    pub fn probe(&self, hash: PositionHash, ply: usize) -> Option<TableEntry> {
        let word = self.slot(hash).load(Relaxed);
        if word >> SIGNATURE_SHIFT != hash.signature() {
            return None;
        }
        let bound = match word & BOUND_MASK {
            1 => Bound::Lower,
            2 => Bound::Upper,
            3 => Bound::Exact,
            _ => return None,
        };
        let score = Score(i32::from((word >> SCORE_SHIFT) as i16));
        Some(TableEntry {
            best: HashTag((word >> BEST_SHIFT) as u16),
            score: score.delayed(ply as i32),
            depth: (word >> DEPTH_SHIFT) as i32 & TableEntry::MAX_DEPTH,
            bound,
        })
    }

    pub fn store(&self, hash: PositionHash, ply: usize, entry: TableEntry) {
        let score = entry.score.delayed(-(ply as i32));
        debug_assert!(i16::try_from(score.0).is_ok());
        let depth = entry.depth.clamp(0, TableEntry::MAX_DEPTH);
        let word = hash.signature() << SIGNATURE_SHIFT
            | u64::from(entry.best.0) << BEST_SHIFT
            | u64::from(score.0 as u16) << SCORE_SHIFT
            | (depth as u64) << DEPTH_SHIFT
            | entry.bound as u64;
        self.slot(hash).store(word, Relaxed);
    }

    fn slot(&self, hash: PositionHash) -> &AtomicU64 {
        &self.slots[hash.slot(self.slots.len())]
    }
}
