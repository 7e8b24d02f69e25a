//! Labelled positions, as self-play writes them and training reads them.

use std::array::from_fn;
use std::fs::File;
use std::io::{self, Write};
use std::path::Path;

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

    fn to_bytes(self) -> Vec<u8> {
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

/// A file of samples that several threads add to, and that a later run goes on with.
pub struct SampleFile(File);

impl SampleFile {
    pub fn open(path: &Path) -> io::Result<Self> {
        // The part of a sample that a killed writer left would put all later ones out of step.
        let file = File::options().create(true).write(true).truncate(false).open(path)?;
        let length = file.metadata()?.len();
        file.set_len(length - length % Sample::BYTES as u64)?;
        File::options().append(true).open(path).map(Self)
    }

    /// In one write, so that the threads' samples do not interleave.
    pub fn append(&self, samples: &[Sample]) -> io::Result<()> {
        let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_bytes()).collect();
        (&self.0).write_all(&bytes)
    }
}

#[test]
fn a_run_goes_on_after_one_that_was_killed_in_mid_sample() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let sample = Sample { stones: crate::rules::Position::start(Default::default()).stones(), label: 0.25 };
    std::fs::write(&file, &sample.to_bytes().repeat(2)[..Sample::BYTES + 7]).unwrap();
    SampleFile::open(file.path()).unwrap().append(&[sample]).unwrap();
    assert_eq!(Sample::read_all(&std::fs::read(&file).unwrap()).collect::<Vec<_>>(), [sample; 2]);
}
