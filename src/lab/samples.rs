//! Labelled positions, as self-play writes them and training reads them.

use crate::rules::{Bitboard, Stones};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub stones: Stones,
    /// The mover's expected result, from 0 for a loss to 1 for a win.
    pub label: f32,
}

impl Sample {
    /// Both bitboards and the label, little-endian.
    pub const BYTES: usize = 20;

    pub fn to_bytes(self) -> Vec<u8> {
        let (mover, opponent) = (self.stones.mover.bits().to_le_bytes(), self.stones.opponent.bits().to_le_bytes());
        [&mover[..], &opponent, &self.label.to_le_bytes()].concat()
    }

    pub fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let board =
            |at: usize| Bitboard::from_bits(u64::from_le_bytes(std::array::from_fn(|i| bytes[at + i]))) & Bitboard::ALL;
        let label = f32::from_le_bytes(std::array::from_fn(|i| bytes[16 + i]));
        Self { stones: Stones { mover: board(0), opponent: board(8) }, label }
    }
}
