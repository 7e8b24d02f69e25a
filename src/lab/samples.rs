//! Labelled positions, as self-play writes them and training reads them.

use std::array::from_fn;

use crate::rules::{Bitboard, Stones};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Sample {
    pub stones: Stones,
    /// The mover's expected result, from 0 for a loss to 1 for a win.
    pub label: f32,
}

impl Sample {
    /// Both bitboards and the label, little-endian.
    const BYTES: usize = 20;

    pub fn to_bytes(self) -> Vec<u8> {
        let mover = self.stones.mover.bits().to_le_bytes();
        let opponent = self.stones.opponent.bits().to_le_bytes();
        [&mover[..], &opponent, &self.label.to_le_bytes()].concat()
    }

    /// Every whole sample in a file. A part of one, as a killed writer leaves at the end, is dropped.
    pub fn read_all(file: &[u8]) -> impl Iterator<Item = Self> {
        let (whole, _) = file.as_chunks();
        whole.iter().map(Self::from_bytes)
    }

    fn from_bytes(bytes: &[u8; Self::BYTES]) -> Self {
        let bitboard_at = |start: usize| {
            let bits = u64::from_le_bytes(from_fn(|index| bytes[start + index]));
            Bitboard::from_bits(bits) & Bitboard::ALL
        };
        let label = f32::from_le_bytes(from_fn(|index| bytes[16 + index]));
        Self { stones: Stones { mover: bitboard_at(0), opponent: bitboard_at(8) }, label }
    }
}
