//! What the network sees of a position.

use crate::rules::{Bitboard, Point, Rules, Stones};

/// A plane is a set of points, each of which is one input.
pub const PLANES: usize = 6;
pub const INPUTS: usize = PLANES * Point::INDICES;
/// Quiet positions and those with a capture are judged by separate last layers.
pub const HEADS: usize = 2;

#[derive(Clone, Copy)]
pub struct Features {
    pub planes: [Bitboard; PLANES],
    /// 1 if the mover has a capture, and 0 if not.
    pub head: usize,
}

impl Features {
    /// For each side: its stones, those that a single step could take, and where it can go safely.
    #[inline(always)]
    pub fn of(rules: Rules, stones: Stones) -> Self {
        let empty = rules.area() - stones.occupied();
        let movers_targets = stones.targets(rules);
        let opponents_targets = stones.swapped().targets(rules);
        let movers_at_risk = stones.mover & opponents_targets;
        let opponents_at_risk = stones.opponent & movers_targets;
        let movers_safe_steps = (stones.mover.neighbours() & empty) - opponents_targets;
        let opponents_safe_steps = (stones.opponent.neighbours() & empty) - movers_targets;
        Self {
            planes: [
                stones.mover,
                stones.opponent,
                movers_at_risk,
                opponents_at_risk,
                movers_safe_steps,
                opponents_safe_steps,
            ],
            head: usize::from(!opponents_at_risk.is_empty()),
        }
    }

    /// The index of the input for one point of one plane.
    #[inline(always)]
    pub fn input(plane: usize, point: Point) -> usize {
        plane * Point::INDICES + point.index()
    }
}
