//! The fast generator: what each turn does to the stones, without its route.
//!
//! An effect is seen by the player who moves next, so its `mover` is this turn's opponent.

use super::capture_set::CaptureSet;
use super::turn_rules::ChainRule;
use super::{Bitboard, Direction, Point, Stones, TurnRules};

impl Stones {
    /// Visits the effect of each legal turn. Two routes with one effect are both visited.
    #[inline(always)]
    pub fn each_turn(self, rules: TurnRules, visit: &mut impl FnMut(Self)) {
        if let Some(role) = rules.vela {
            return self.each_vela_turn(role, visit);
        }
        let capturers = self.capturers_within(rules.area);
        self.each_capture(rules, capturers, visit);
        if self.allows_paika(rules, capturers) {
            self.each_paika(rules, visit);
        }
    }

    /// Visits the effect of each route of captures by `capturers`, early stops included.
    #[inline(always)]
    pub fn each_capture(self, rules: TurnRules, capturers: Bitboard, visit: &mut impl FnMut(Self)) {
        let free = rules.area - self.occupied();
        for from in capturers {
            let walker = ChainWalker { rule: rules.chain, resting: self.mover - from.into() };
            let captures = CaptureSet::available(from, free, self.opponent);
            walker.walk(from, captures, free, self.opponent, visit);
        }
    }

    /// Visits the effect of each step that captures nothing, whether or not a capture is due.
    #[inline(always)]
    pub fn each_paika(self, rules: TurnRules, visit: &mut impl FnMut(Self)) {
        for direction in Direction::ALL {
            for from in self.paika_steppers(rules.area, direction) {
                let from = Bitboard::from(from);
                let to = from.shifted(direction);
                visit(Self { mover: self.opponent, opponent: self.mover ^ from ^ to });
            }
        }
    }

    /// Visits the stones as they were before each slide that the opponent might just have made:
    /// the "unmoves" of retrograde analysis.
    #[inline(always)]
    pub fn each_predecessor(self, rules: TurnRules, visit: &mut impl FnMut(Self)) {
        for direction in Direction::ALL {
            for to in self.swapped().steppers(rules.area, direction) {
                let to = Bitboard::from(to);
                let from = to.shifted(direction);
                visit(Self { mover: self.opponent ^ to ^ from, opponent: self.mover });
            }
        }
    }

    /// How many effects [`Stones::each_turn`] visits. Paikas are counted in bulk.
    pub(super) fn count_turns(self, rules: TurnRules) -> u64 {
        let mut turns = 0;
        if let Some(role) = rules.vela {
            self.each_vela_turn(role, &mut |_| turns += 1);
            return turns;
        }
        let capturers = self.capturers_within(rules.area);
        self.each_capture(rules, capturers, &mut |_| turns += 1);
        if self.allows_paika(rules, capturers) {
            for direction in Direction::ALL {
                turns += u64::from(self.paika_steppers(rules.area, direction).len());
            }
        }
        turns
    }

    #[inline(always)]
    fn allows_paika(self, rules: TurnRules, capturers: Bitboard) -> bool {
        let capture_is_due = rules.must_capture && !capturers.is_empty();
        let game_is_over = self.opponent.is_empty();
        !capture_is_due && !game_is_over
    }
}

/// Walks all the chains of one stone, depth first.
struct ChainWalker {
    rule: ChainRule,
    /// The mover's other stones, which stay where they are.
    resting: Bitboard,
}

impl ChainWalker {
    /// Plays each of `captures` by the stone on `from`, and all that can follow it. `free` is where
    /// the stone may land: the empty points on which it has not stood.
    fn walk(
        &self,
        from: Point,
        captures: CaptureSet,
        free: Bitboard,
        opponent: Bitboard,
        visit: &mut impl FnMut(Stones),
    ) {
        for capture in captures {
            let (to, victims) = capture.play(from, opponent);
            let free = free ^ victims ^ to.into();
            let opponent = opponent ^ victims;
            visit(Stones { mover: opponent, opponent: self.resting | to.into() });

            let onward = CaptureSet::available(to, free, opponent).without(capture.bans(self.rule));
            if !onward.is_empty() {
                self.walk(to, onward, free, opponent, visit);
            }
        }
    }
}
