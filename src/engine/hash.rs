//! Hashes of positions. They are made afresh from the two bitboards, since a turn can change too many
//! points for Zobrist hashing's updates to suit it.

use crate::rules::{Position, Stones, VelaRole};

/// Keeps an empty set from multiplying to zero.
const SEED: u64 = 0x243F_6A88_85A3_08D3;
const FIRST_MULTIPLIER: u64 = 0xA076_1D64_78BD_642F;
const SECOND_MULTIPLIER: u64 = 0xE703_7ED1_A0B4_28DB;

/// A hash of the stones as the mover sees them. Which side that is matters only in a vela.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct PositionHash(u64);

/// Enough of a [`PositionHash`] to tell one turn's effect from its siblings'.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct HashTag(pub u16);

impl HashTag {
    #[inline]
    pub fn of(effect: Stones) -> Self {
        Self(PositionHash::seeded(effect, SEED).0 as u16)
    }
}

impl PositionHash {
    pub const SIGNATURE_BITS: u32 = 24;

    #[inline]
    pub fn of(position: &Position) -> Self {
        // These bits are beyond the board.
        let role = match position.vela_role() {
            None => 0,
            Some(VelaRole::Taker) => 1 << 62,
            Some(VelaRole::Giver) => 1 << 63,
        };
        Self::seeded(position.stones(), SEED ^ role)
    }

    #[inline]
    fn seeded(stones: Stones, seed: u64) -> Self {
        let mover = folded_multiply(stones.mover.bits() ^ seed, FIRST_MULTIPLIER);
        Self(folded_multiply(mover ^ stones.opponent.bits(), SECOND_MULTIPLIER))
    }

    /// A slot among `count`, taken from the high bits.
    pub fn slot(self, count: usize) -> usize {
        ((u128::from(self.0) * count as u128) >> 64) as usize
    }

    /// The low bits, which tell apart the positions that share a slot.
    pub fn signature(self) -> u64 {
        self.0 % (1 << Self::SIGNATURE_BITS)
    }

    /// A number from `-most` to `most`, fixed by the hash and the seed.
    pub fn noise(self, seed: u64, most: i32) -> i32 {
        debug_assert!(most >= 0);
        let rehashed = Self((self.0 ^ seed).wrapping_mul(FIRST_MULTIPLIER));
        rehashed.slot(2 * most as usize + 1) as i32 - most
    }
}

/// The two halves of the full product, mixed.
#[inline]
fn folded_multiply(value: u64, multiplier: u64) -> u64 {
    let product = u128::from(value) * u128::from(multiplier);
    product as u64 ^ (product >> 64) as u64
}
