//! The network's scores for recent positions. Iterative deepening asks for most of them again and again.

use super::Score;
use super::hash::PositionHash;

/// Small enough to stay in the processor's cache beside the network.
const SLOTS: usize = 1 << 14;

#[derive(Clone, Copy, Default)]
struct Slot {
    signature: u32,
    score: Score,
}

pub struct EvaluationCache(Vec<Slot>);

impl EvaluationCache {
    pub fn new() -> Self {
        // No signature is this wide.
        Self(vec![Slot { signature: u32::MAX, ..Slot::default() }; SLOTS])
    }

    #[inline]
    pub fn get_or_insert_with(&mut self, hash: PositionHash, evaluate: impl FnOnce() -> Score) -> Score {
        let signature = hash.signature() as u32;
        let slot = &mut self.0[hash.slot(SLOTS)];
        if slot.signature != signature {
            *slot = Slot { signature, score: evaluate() };
        }
        slot.score
    }
}
