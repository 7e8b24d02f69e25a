//! The combinatorial number system: numbering the sets of points that have one size.

use super::MOST_STONES;
use crate::rules::{Bitboard, Point};

const POINTS: usize = (Point::FILES * Point::RANKS) as usize;
/// One side has at most all the stones but one.
const LARGEST_SET: usize = MOST_STONES as usize - 1;

/// How many sets of `size` points there are.
pub fn count(size: u32) -> usize {
    binomial(POINTS, size as usize)
}

/// A set's place among those of its size, in the order of their bits.
#[inline]
pub fn rank(set: Bitboard) -> usize {
    debug_assert!(set.len() as usize <= LARGEST_SET);
    set.into_iter().zip(&RANK_TERMS).map(|(point, terms)| terms[point.index()] as usize).sum()
}

/// Every set of `size` points, in order of rank.
pub fn all(size: u32) -> Vec<Bitboard> {
    subsets(size, Bitboard::ALL)
}

fn subsets(size: u32, points: Bitboard) -> Vec<Bitboard> {
    if size == 0 {
        return vec![Bitboard::EMPTY];
    }
    let mut sets = Vec::new();
    let mut below = Bitboard::EMPTY;
    for highest in points.into_iter().map(Bitboard::from) {
        sets.extend(subsets(size - 1, below).into_iter().map(|rest| rest | highest));
        below |= highest;
    }
    sets
}

/// What the `k`th lowest point of a set adds to its rank, by `k` from zero and then by the point's
/// bit. A row has a place for every bit, which spares a bounds check.
static RANK_TERMS: [[u32; 64]; LARGEST_SET] = {
    let mut table = [[0; 64]; LARGEST_SET];
    let mut points_below = 0;
    while points_below < POINTS as u8 {
        let point = Point::new(points_below % Point::FILES, points_below / Point::FILES).unwrap();
        let mut k = 0;
        while k < LARGEST_SET {
            table[k][point.index()] = binomial(points_below as usize, k + 1) as u32;
            k += 1;
        }
        points_below += 1;
    }
    table
};

const fn binomial(n: usize, k: usize) -> usize {
    match (n, k) {
        (_, 0) => 1,
        (0, _) => 0,
        _ => binomial(n - 1, k - 1) * n / k,
    }
}
