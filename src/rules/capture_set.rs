//! The captures open to one stone, found for all directions at once and without branching.
//!
//! The three-by-three block round a stone is nine cells. Cell `c` owns two bits of a
//! [`CaptureSet`]: `2c` for an approach in its direction and `2c + 1` for a withdrawal.
//!
//! ```text
//! 6 7 8
//! 3 . 5      Bit 10 is an approach to the right, and bit 11 a withdrawal to the right.
//! 0 1 2
//! ```

use super::direction::STRIDE;
use super::turn_rules::ChainRule;
use super::{Bitboard, Direction, Point};

const CELLS: usize = 9;
/// How many ways there are to fill a block.
const BLOCKS: usize = 1 << CELLS;
const BITS: usize = 2 * CELLS;
const APPROACHES: u32 = 0x15555;
const WITHDRAWALS: u32 = APPROACHES << 1;
/// The two bits of cell 0.
const BOTH_KINDS: u32 = 0b11;

/// One capturing step from a known point, as its bit in a [`CaptureSet`]: a direction and a kind.
#[derive(Clone, Copy)]
pub(super) struct CaptureBit(u32);

#[derive(Clone, Copy)]
pub(super) struct CaptureSet(u32);

impl CaptureSet {
    /// Every capture by a stone on `from` that lands on one of `free`.
    #[inline(always)]
    pub fn available(from: Point, free: Bitboard, opponent: Bitboard) -> Self {
        let can_land = STEPS_TOWARD[block(free, from)] & LINES[from.index()];
        let has_victim = approaches_to(opponent, from) | WITHDRAWALS_FROM[block(opponent, from)];
        Self(can_land & has_victim)
    }

    #[inline(always)]
    pub fn without(self, banned: Self) -> Self {
        Self(self.0 & !banned.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for CaptureSet {
    type Item = CaptureBit;

    #[inline(always)]
    fn next(&mut self) -> Option<CaptureBit> {
        if self.0 == 0 {
            return None;
        }
        let lowest = CaptureBit(self.0.trailing_zeros());
        self.0 &= self.0 - 1;
        Some(lowest)
    }
}

impl CaptureBit {
    /// The landing point, and the unbroken line of the opponent's stones that falls.
    #[inline(always)]
    pub fn play(self, from: Point, opponent: Bitboard) -> (Point, Bitboard) {
        let Ray { rising, falling, landing } = RAYS[from.index()][self.0 as usize];
        // The line ends at the nearest gap: the lowest on a rising ray, the highest on a falling one.
        let rising_gaps = rising & !opponent.bits();
        let falling_gaps = falling & !opponent.bits();
        let below_lowest_gap = rising_gaps.wrapping_sub(1) & !rising_gaps;
        let from_highest_gap = u64::MAX << (falling_gaps | 1).ilog2();
        let line = (rising & below_lowest_gap) | (falling & from_highest_gap);
        (landing, Bitboard::from_bits(line & opponent.bits()))
    }

    /// What the next step of the chain may not do.
    #[inline(always)]
    pub fn bans(self, rule: ChainRule) -> CaptureSet {
        let same_direction = BOTH_KINDS << (self.0 & !1);
        let same_kind = APPROACHES << (self.0 & 1);
        CaptureSet(match rule {
            ChainRule::SingleStep => APPROACHES | WITHDRAWALS,
            ChainRule::ChangeDirection => same_direction,
            ChainRule::AlternateCaptures => same_kind,
        })
    }
}

/// The nine cells round `centre`, as a nine-bit number.
#[inline(always)]
fn block(set: Bitboard, centre: Point) -> usize {
    const ROWS: u64 = 0b111 * (1 | 1 << STRIDE | 1 << (2 * STRIDE));
    /// Multiplying by this lays the three rows side by side, from bit 14.
    const GATHER: u64 = 1 | 1 << 7 | 1 << 14;
    let window = ((set.bits() << (STRIDE + 1)) >> centre.index()) & ROWS;
    ((window * GATHER) >> 14) as usize % BLOCKS
}

/// The approaches toward those points of `set` that are two steps from `centre`.
#[inline(always)]
fn approaches_to(set: Bitboard, centre: Point) -> u32 {
    const ROWS: u64 = 0b10101 * (1 | 1 << (2 * STRIDE) | 1 << (4 * STRIDE));
    /// Multiplying by this lays the three rows side by side, from bit 28.
    const GATHER: u64 = 1 | 1 << 14 | 1 << 28;
    let corner = (centre.index() as u32).wrapping_sub(2 * (STRIDE as u32 + 1));
    // Bits that rotate in from the far side belong to steps off the board, which `LINES` removes.
    let window = set.bits().rotate_right(corner) & ROWS;
    (window.wrapping_mul(GATHER) >> 28) as u32 & APPROACHES
}

/// The points on which a capture's victims can stand. One of the two halves is always empty.
#[derive(Clone, Copy)]
struct Ray {
    /// The points, if the ray runs toward higher bits.
    rising: u64,
    /// The points, if it runs toward lower bits.
    falling: u64,
    /// Where the capturing stone lands.
    landing: Point,
}

impl Ray {
    /// The points beyond `start`, as far as the edge.
    const fn beyond(start: Point, direction: Direction, landing: Point) -> Self {
        let mut points = 0;
        let mut point = start;
        while let Some(next) = point.toward(direction) {
            points |= 1 << next.index();
            point = next;
        }
        if direction.offset() > 0 {
            Self { rising: points, falling: 0, landing }
        } else {
            Self { rising: 0, falling: points, landing }
        }
    }
}

/// By block: both kinds of capture toward each of its cells.
static STEPS_TOWARD: [u32; BLOCKS] = {
    let mut table = [0; BLOCKS];
    let mut block = 1;
    while block < BLOCKS {
        let lowest_cell = block.trailing_zeros() as usize;
        let other_cells = block & (block - 1);
        table[block] = table[other_cells] | BOTH_KINDS << (2 * lowest_cell);
        block += 1;
    }
    table
};

/// By block: the withdrawal away from each of its cells.
static WITHDRAWALS_FROM: [u32; BLOCKS] = {
    let mut table = [0; BLOCKS];
    let mut block = 1;
    while block < BLOCKS {
        let lowest_cell = block.trailing_zeros() as usize;
        let other_cells = block & (block - 1);
        let opposite_cell = CELLS - 1 - lowest_cell;
        table[block] = table[other_cells] | 1 << (2 * opposite_cell + 1);
        block += 1;
    }
    table
};

/// By point: both kinds of capture along each line that leaves it.
static LINES: [u32; Point::INDICES] = GEOMETRY.lines;
/// By point, then by [`CaptureBit`].
static RAYS: [[Ray; BITS]; Point::INDICES] = GEOMETRY.rays;

struct Geometry {
    lines: [u32; Point::INDICES],
    rays: [[Ray; BITS]; Point::INDICES],
}

const GEOMETRY: Geometry = {
    let unused = Ray { rising: 0, falling: 0, landing: Point::from_index(0) };
    let mut lines = [0; Point::INDICES];
    let mut rays = [[unused; BITS]; Point::INDICES];
    let mut index = 0;
    while index < Point::INDICES {
        let from = Point::from_index(index as u32);
        let mut directions: &[Direction] = &Direction::ALL;
        while let &[direction, ref rest @ ..] = directions {
            if let Some(to) = from.toward(direction) {
                let approach = 2 * cell(direction);
                let withdrawal = approach + 1;
                lines[index] |= BOTH_KINDS << approach;
                rays[index][approach] = Ray::beyond(to, direction, to);
                rays[index][withdrawal] = Ray::beyond(from, direction.opposite(), to);
            }
            directions = rest;
        }
        index += 1;
    }
    Geometry { lines, rays }
};

const fn cell(direction: Direction) -> usize {
    let (files, ranks) = direction.delta();
    (3 * (ranks + 1) + files + 1) as usize
}
