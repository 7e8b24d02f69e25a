//! What the network sees of a position.

use crate::rules::{Bitboard, Point, Rules, Stones};

pub const PLANES: usize = 6;
pub const INPUTS: usize = PLANES * Point::INDICES;
/// Quiet positions and those with a capture are judged by separate last layers.
pub const HEADS: usize = 2;

#[derive(Clone, Copy)]
pub struct Features {
    pub planes: [Bitboard; PLANES],
    pub head: usize,
}

impl Features {
    /// For each side: its stones, those that a single step could take, and where it can go safely.
    #[inline(always)]
    pub fn of(rules: Rules, stones: Stones) -> Self {
        let empty = rules.area() - stones.occupied();
        let (ours, theirs) = (stones.targets(rules), stones.swapped().targets(rules));
        let (threatened, threatening) = (stones.mover & theirs, stones.opponent & ours);
        let planes = [
            stones.mover,
            stones.opponent,
            threatened,
            threatening,
            (stones.mover.neighbours() & empty) - theirs,
            (stones.opponent.neighbours() & empty) - ours,
        ];
        Self { planes, head: usize::from(!threatening.is_empty()) }
    }

    #[inline(always)]
    pub fn input(plane: usize, point: Point) -> usize {
        plane * Point::INDICES + point.index()
    }
}
