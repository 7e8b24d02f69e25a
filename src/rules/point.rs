//! The points of the board, and their names.

use std::fmt;
use std::str::FromStr;

use super::direction::{Direction, STRIDE};

/// A crossing of lines on the full board.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point(u8);

impl Point {
    pub const FILES: u8 = 9;
    pub const RANKS: u8 = 5;
    /// One more than the highest [`Point::index`].
    pub const INDICES: usize = (STRIDE * Self::RANKS) as usize;

    /// Files and ranks count from zero.
    pub const fn new(file: u8, rank: u8) -> Option<Self> {
        if file < Self::FILES && rank < Self::RANKS { Some(Self(rank * STRIDE + file)) } else { None }
    }

    pub(super) const fn from_index(index: u32) -> Self {
        debug_assert!((index as usize) < Self::INDICES);
        Self(index as u8)
    }

    /// The point's bit in a [`super::Bitboard`].
    pub const fn index(self) -> usize {
        self.0 as usize
    }

    pub const fn file(self) -> u8 {
        self.0 % STRIDE
    }

    pub const fn rank(self) -> u8 {
        self.0 / STRIDE
    }

    pub const fn file_letter(self) -> char {
        (b'a' + self.file()) as char
    }

    /// Diagonals run only through strong points.
    pub const fn is_strong(self) -> bool {
        (self.file() + self.rank()).is_multiple_of(2)
    }

    /// The neighbour along a line, if a line leaves this point that way.
    pub const fn toward(self, direction: Direction) -> Option<Self> {
        if direction.is_diagonal() && !self.is_strong() {
            return None;
        }
        let (files, ranks) = direction.delta();
        // A step off the low edge wraps round to 255, which is off the board too.
        Self::new(self.file().wrapping_add_signed(files), self.rank().wrapping_add_signed(ranks))
    }

    /// The direction of the line to `other`, if one joins them.
    pub fn direction_to(self, other: Self) -> Option<Direction> {
        Direction::ALL.into_iter().find(|&direction| self.toward(direction) == Some(other))
    }

    /// Where this point lies once the full board has been turned half round.
    pub(super) fn opposite(self) -> Self {
        Self::new(Self::FILES - 1 - self.file(), Self::RANKS - 1 - self.rank()).expect("the board is symmetric")
    }

    /// How many steps apart two points would be if every point had diagonals.
    pub fn distance(self, other: Self) -> u8 {
        self.file().abs_diff(other.file()).max(self.rank().abs_diff(other.rank()))
    }
}

impl fmt::Display for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.file_letter(), self.rank() + 1)
    }
}

impl fmt::Debug for Point {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("not a point from a1 to i5")]
pub struct ParsePointError;

impl FromStr for Point {
    type Err = ParsePointError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let &[file, rank] = text.as_bytes() else { return Err(ParsePointError) };
        Self::new(file.wrapping_sub(b'a'), rank.wrapping_sub(b'1')).ok_or(ParsePointError)
    }
}
