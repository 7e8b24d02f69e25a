//! Sets of points.

use std::fmt;
use std::ops::{BitAnd, BitOr, BitOrAssign, BitXor, Sub};

use super::direction::STRIDE;
use super::{Direction, Point};

const FILE_A: u64 = 1 | 1 << STRIDE | 1 << (2 * STRIDE) | 1 << (3 * STRIDE) | 1 << (4 * STRIDE);
const RANK_1: u64 = (1 << Point::FILES) - 1;

/// A set of points, one bit each. See [`Point::index`] for which.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Bitboard(u64);

impl Bitboard {
    pub const EMPTY: Self = Self(0);
    pub const ALL: Self = Self::first_files(Point::FILES);
    /// The points through which diagonals run: every other one, like the dark squares in chess.
    pub const STRONG: Self = Self(0x155 | 0xAA << 10 | 0x155 << 20 | 0xAA << 30 | 0x155 << 40);

    /// The points of the `count` leftmost files.
    pub const fn first_files(count: u8) -> Self {
        Self(((1 << count) - 1) * FILE_A)
    }

    pub const fn from_bits(bits: u64) -> Self {
        Self(bits)
    }

    pub const fn bits(self) -> u64 {
        self.0
    }

    pub const fn contains(self, point: Point) -> bool {
        (self.0 >> point.index()) & 1 != 0
    }

    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub const fn len(self) -> u32 {
        self.0.count_ones()
    }

    /// The point with the lowest index.
    pub fn first(self) -> Option<Point> {
        if self.is_empty() { None } else { Some(Point::from_index(self.0.trailing_zeros())) }
    }

    /// Every point moved one step, whether or not a line runs that way. Points that leave the board
    /// land on unused bits, so the result must be intersected with a set of real points.
    pub(super) const fn shifted(self, direction: Direction) -> Self {
        Self(self.0.rotate_left(direction.offset().rem_euclid(64) as u32))
    }

    /// The points of this set from which a line runs in `direction`, edges aside.
    pub(super) fn with_line(self, direction: Direction) -> Self {
        if direction.is_diagonal() { self & Self::STRONG } else { self }
    }

    /// Every point that a line joins to one of these.
    #[inline(always)]
    pub fn neighbours(self) -> Self {
        let mut all = Self::EMPTY;
        for direction in Direction::ALL {
            all |= self.with_line(direction).shifted(direction);
        }
        all & Self::ALL
    }

    /// The set with rank 1 and rank 5 exchanged.
    fn mirror_ranks(self) -> Self {
        let mut mirrored = 0;
        for rank in 0..Point::RANKS {
            let row = (self.0 >> (rank * STRIDE)) & RANK_1;
            let opposite_rank = Point::RANKS - 1 - rank;
            mirrored |= row << (opposite_rank * STRIDE);
        }
        Self(mirrored)
    }

    /// The set after half a turn of a board that has `files` files.
    fn half_turn(self, files: u8) -> Self {
        let last_index = (Point::RANKS - 1) * STRIDE + files - 1;
        Self(self.0.reverse_bits() >> (63 - last_index))
    }

    /// The set and its three mirror images on a board that has `files` files.
    pub fn images(self, files: u8) -> [Self; 4] {
        let turned = self.half_turn(files);
        [self, self.mirror_ranks(), turned, turned.mirror_ranks()]
    }
}

impl From<Point> for Bitboard {
    fn from(point: Point) -> Self {
        Self(1 << point.index())
    }
}

impl FromIterator<Point> for Bitboard {
    fn from_iter<I: IntoIterator<Item = Point>>(points: I) -> Self {
        points.into_iter().fold(Self::EMPTY, |all, point| all | point.into())
    }
}

/// The points of a set, from `a1` along each rank.
pub struct PointIter {
    remaining: u64,
}

impl Iterator for PointIter {
    type Item = Point;

    fn next(&mut self) -> Option<Point> {
        let point = Bitboard(self.remaining).first()?;
        self.remaining &= self.remaining - 1;
        Some(point)
    }
}

impl IntoIterator for Bitboard {
    type Item = Point;
    type IntoIter = PointIter;

    fn into_iter(self) -> PointIter {
        PointIter { remaining: self.0 }
    }
}

impl BitAnd for Bitboard {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOr for Bitboard {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOrAssign for Bitboard {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl BitXor for Bitboard {
    type Output = Self;

    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0)
    }
}

impl Sub for Bitboard {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

/// The points' names, separated by spaces.
impl fmt::Display for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let names: Vec<_> = self.into_iter().map(|point| point.to_string()).collect();
        f.write_str(&names.join(" "))
    }
}

impl fmt::Debug for Bitboard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{self}]")
    }
}
