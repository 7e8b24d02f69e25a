//! What the network sees of a position.

use crate::rules::{Bitboard, Point, Rules, Stones, TurnRules};

pub const PLANES: usize = 11;
pub const INPUTS: usize = PLANES * Plane::INPUTS;
/// Each stage of the game has its own layers: one set for quiet positions and one for those with a capture.
pub const HEADS: usize = 2 * (STAGES_END_AT.len() + 1);
/// In stones on the board. The last stage is the opening, and the first phase of a vela.
const STAGES_END_AT: [u32; 3] = [7, 12, 27];

/// A row of inputs, each on or off: a set of points, or a few small numbers side by side.
#[derive(Clone, Copy, Default)]
pub struct Plane(u64);

impl Plane {
    pub const INPUTS: usize = Point::INDICES;

    /// Each number turns on one input of its own equal share of the plane. The last of them stands for any more.
    #[inline(always)]
    fn of_numbers<const N: usize>(numbers: [u32; N]) -> Self {
        let share = (Self::INPUTS / N) as u32;
        Self((0..).zip(numbers).map(|(place, number)| 1 << (place * share + number.min(share - 1))).sum())
    }

    /// The inputs that are not as they were `before`, and whether each is now on.
    #[inline(always)]
    pub fn changes(self, before: Self) -> impl Iterator<Item = (usize, bool)> {
        let mut changed = self.0 ^ before.0;
        std::iter::from_fn(move || {
            let input = changed.trailing_zeros();
            changed &= changed.checked_sub(1)?;
            Some((input as usize, self.0 >> input & 1 == 1))
        })
    }
}

impl From<Bitboard> for Plane {
    fn from(points: Bitboard) -> Self {
        Self(points.bits())
    }
}

#[derive(Clone, Copy)]
pub struct Features {
    pub planes: [Plane; PLANES],
    /// Odd if the mover has a capture.
    pub head: usize,
}

impl Features {
    #[inline(always)]
    pub fn of(rules: Rules, stones: Stones) -> Self {
        let empty = rules.area() - stones.occupied();
        let movers_targets = stones.targets(rules);
        let opponents_targets = stones.swapped().targets(rules);
        let movers_at_risk = stones.mover & opponents_targets;
        let opponents_at_risk = stones.opponent & movers_targets;
        let movers_safe_steps = (stones.mover.neighbours() & empty) - opponents_targets;
        let opponents_safe_steps = (stones.opponent.neighbours() & empty) - movers_targets;
        let has_capture = !opponents_at_risk.is_empty();
        let chains = if has_capture { Chains::of(rules, stones) } else { Chains::default() };

        // A lead is counted from a deficit of seven, so that it is never negative.
        let lead_after = |victims: u32| (stones.mover.len() + victims + 7).saturating_sub(stones.opponent.len());
        let stage = STAGES_END_AT.iter().filter(|&&most| stones.occupied().len() > most).count();
        Self {
            planes: [
                stones.mover.into(),
                stones.opponent.into(),
                movers_at_risk.into(),
                opponents_at_risk.into(),
                movers_safe_steps.into(),
                opponents_safe_steps.into(),
                chains.victims.into(),
                chains.ends.into(),
                Plane::of_numbers([stones.mover.len(), stones.opponent.len()]),
                Plane::of_numbers([movers_safe_steps.len(), opponents_safe_steps.len(), lead_after(0)]),
                Plane::of_numbers([chains.most_taken, chains.most_taken_safely, lead_after(chains.most_taken)]),
            ],
            head: 2 * stage + usize::from(has_capture),
        }
    }

    /// The inputs that are not as they were in the planes `before`, and whether each is now on.
    #[inline(always)]
    pub fn each_change(&self, before: &[Plane; PLANES], mut visit: impl FnMut(usize, bool)) {
        for (plane, (now, &before)) in self.planes.iter().zip(before).enumerate() {
            for (input, is_on) in now.changes(before) {
                visit(plane * Plane::INPUTS + input, is_on);
            }
        }
    }
}

/// What the mover's chains can do. A small network cannot work that out from the stones.
#[derive(Default)]
struct Chains {
    victims: Bitboard,
    /// Where the moving stone can stop.
    ends: Bitboard,
    most_taken: u32,
    /// By a turn that leaves the opponent no capture.
    most_taken_safely: u32,
}

impl Chains {
    #[inline(always)]
    fn of(rules: Rules, stones: Stones) -> Self {
        let mut chains = Self::default();
        stones.each_capture(TurnRules::usual(rules), stones.capturers(rules), &mut |effect| {
            let victims = stones.opponent ^ effect.mover;
            chains.victims |= victims;
            chains.ends |= effect.opponent - stones.mover;
            chains.most_taken = chains.most_taken.max(victims.len());
            if victims.len() > chains.most_taken_safely && effect.capturers(rules).is_empty() {
                chains.most_taken_safely = victims.len();
            }
        });
        chains
    }
}
