//! The captures open to one stone, found for all directions at once and without branching.
//!
//! The three-by-three block round a stone is nine cells. Cell `c` owns two bits of a [`Ways`]:
//! `2c` for an approach in its direction and `2c + 1` for a withdrawal.

use super::point::STRIDE;
use super::{Bitboard, Direction, Point, Rules};

const BITS: usize = 18;
const APPROACHES: u32 = 0x15555;
const WITHDRAWALS: u32 = APPROACHES << 1;

/// One capturing step from a known point: a direction and a kind.
#[derive(Clone, Copy)]
pub(super) struct Way(u32);

/// A set of [`Way`]s.
#[derive(Clone, Copy)]
pub(super) struct Ways(u32);

impl Ways {
    pub const NONE: Self = Self(0);

    /// Every capture by a stone on `at` that lands on one of `free`, less the `banned` ones.
    #[inline(always)]
    pub fn open(at: Point, free: Bitboard, enemies: Bitboard, banned: Self) -> Self {
        let landings = SPREAD[block(free, at)] & LINES[at.index()];
        let targets = outer_ring(enemies, at) | BEHIND[block(enemies, at)];
        Self(landings & targets & !banned.0)
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }
}

impl Iterator for Ways {
    type Item = Way;

    #[inline(always)]
    fn next(&mut self) -> Option<Way> {
        (self.0 != 0).then(|| {
            let way = Way(self.0.trailing_zeros());
            self.0 &= self.0 - 1;
            way
        })
    }
}

impl Way {
    /// The landing point, and the unbroken enemy line that falls.
    #[inline(always)]
    pub fn play(self, at: Point, enemies: Bitboard) -> (Point, Bitboard) {
        let Ray { rising, falling, landing } = RAYS[at.index()][self.0 as usize];
        let (gaps_above, gaps_below) = (rising & !enemies.bits(), falling & !enemies.bits());
        let below_first_gap = gaps_above.wrapping_sub(1) & !gaps_above;
        let from_last_gap = u64::MAX << (gaps_below | 1).ilog2();
        let victims = (rising & below_first_gap | falling & from_last_gap) & enemies.bits();
        (landing, Bitboard::from_bits(victims))
    }

    /// What the next step of the chain may not do.
    #[inline(always)]
    pub fn bans(self, rules: Rules) -> Ways {
        Ways(if rules.alternates_captures() { APPROACHES << (self.0 & 1) } else { 3 << (self.0 & !1) })
    }
}

/// The nine cells round `at`, as a nine-bit number. The multiplier stacks the three rows.
#[inline(always)]
fn block(set: Bitboard, at: Point) -> usize {
    const ROWS: u64 = 0b111 * (1 | 1 << STRIDE | 1 << (2 * STRIDE));
    let window = set.bits() << (STRIDE + 1) >> at.index() & ROWS;
    ((window * (1 | 1 << 7 | 1 << 14)) >> 14 & 0x1FF) as usize
}

/// The cells two steps from `at`, on the approach bits.
#[inline(always)]
fn outer_ring(set: Bitboard, at: Point) -> u32 {
    const ROWS: u64 = 0b10101 * (1 | 1 << (2 * STRIDE) | 1 << (4 * STRIDE));
    let corner = (at.index() as u32).wrapping_sub(2 * (STRIDE as u32 + 1));
    // Bits that rotate in from the far side belong to steps off the board, which `LINES` removes.
    let window = set.bits().rotate_right(corner) & ROWS;
    (window.wrapping_mul(1 | 1 << 14 | 1 << 28) >> 28) as u32 & APPROACHES
}

/// The points on which a way's victims can stand. One of the two halves is always empty.
#[derive(Clone, Copy)]
struct Ray {
    rising: u64,
    falling: u64,
    landing: Point,
}

const fn cell(direction: Direction) -> usize {
    let (files, ranks) = direction.delta();
    (3 * (ranks + 1) + files + 1) as usize
}

const fn ray(mut from: Point, direction: Direction, landing: Point) -> Ray {
    let mut points = 0;
    while let Some(next) = from.toward(direction) {
        points |= 1 << next.index();
        from = next;
    }
    let (rising, falling) = if direction.offset() > 0 { (points, 0) } else { (0, points) };
    Ray { rising, falling, landing }
}

const fn spread(mask: u32, reversed: bool) -> [u32; 512] {
    let mut table = [0; 512];
    let mut entry = 0;
    while entry < 512 * 9 {
        let (block, cell) = (entry / 9, entry % 9);
        if block >> cell & 1 != 0 {
            table[block] |= mask & 3 << (2 * if reversed { 8 - cell } else { cell });
        }
        entry += 1;
    }
    table
}

const GEOMETRY: ([u32; Point::INDICES], [[Ray; BITS]; Point::INDICES]) = {
    let unused = Ray { rising: 0, falling: 0, landing: Point::from_index(0) };
    let (mut lines, mut rays) = ([0; Point::INDICES], [[unused; BITS]; Point::INDICES]);
    let mut entry = 0;
    while entry < Point::INDICES * 8 {
        let (at, direction) = (Point::from_index(entry as u32 / 8), Direction::ALL[entry % 8]);
        if let Some(landing) = at.toward(direction) {
            let bit = 2 * cell(direction);
            lines[at.index()] |= 3 << bit;
            rays[at.index()][bit] = ray(landing, direction, landing);
            rays[at.index()][bit + 1] = ray(at, direction.opposite(), landing);
        }
        entry += 1;
    }
    (lines, rays)
};

/// Both ways toward each cell of a block.
static SPREAD: [u32; 512] = spread(APPROACHES | WITHDRAWALS, false);
/// The withdrawal away from each cell of a block.
static BEHIND: [u32; 512] = spread(WITHDRAWALS, true);
static LINES: [u32; Point::INDICES] = GEOMETRY.0;
static RAYS: [[Ray; BITS]; Point::INDICES] = GEOMETRY.1;
