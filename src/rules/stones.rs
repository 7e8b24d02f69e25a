//! The stones on the board, and which of them can step or capture.

use super::{Bitboard, Direction, Rules};

/// All the stones, seen by the player to move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Stones {
    pub mover: Bitboard,
    pub opponent: Bitboard,
}

impl Stones {
    pub fn occupied(self) -> Bitboard {
        self.mover | self.opponent
    }

    /// The same stones, seen by the other player.
    pub fn swapped(self) -> Self {
        Self { mover: self.opponent, opponent: self.mover }
    }

    /// These stones and their three mirror images, all of equal value.
    pub fn images(self, rules: Rules) -> [Self; 4] {
        let movers = self.mover.images(rules.files());
        let opponents = self.opponent.images(rules.files());
        std::array::from_fn(|image| Self { mover: movers[image], opponent: opponents[image] })
    }

    /// The same for all four mirror images.
    pub fn canonical(self, rules: Rules) -> Self {
        self.images(rules).into_iter().fold(self, Self::min)
    }

    pub fn can_move(self, rules: Rules) -> bool {
        let empty = rules.area() - self.occupied();
        !(self.mover.neighbours() & empty).is_empty()
    }

    /// The mover's stones that have a capture.
    #[inline(always)]
    pub fn capturers(self, rules: Rules) -> Bitboard {
        self.capturers_within(rules.area())
    }

    /// The points on which an opponent's stone would be the first to fall to one of the mover's steps.
    #[inline(always)]
    pub fn targets(self, rules: Rules) -> Bitboard {
        let mut targets = Bitboard::EMPTY;
        for direction in Direction::ALL {
            let steppers = self.steppers(rules.area(), direction);
            let by_approach = steppers.shifted(direction).shifted(direction);
            let by_withdrawal = steppers.shifted(direction.opposite());
            targets |= by_approach | by_withdrawal;
        }
        targets & rules.area()
    }

    #[inline(always)]
    pub(super) fn capturers_within(self, area: Bitboard) -> Bitboard {
        let mut capturers = Bitboard::EMPTY;
        for direction in Direction::ALL {
            capturers |= self.steppers(area, direction) & self.capturing_origins(direction);
        }
        capturers
    }

    /// The mover's stones that have an empty point next to them in `direction`.
    #[inline(always)]
    pub(super) fn steppers(self, area: Bitboard, direction: Direction) -> Bitboard {
        let empty = area - self.occupied();
        self.mover.with_line(direction) & empty.shifted(direction.opposite())
    }

    /// The mover's stones that can step in `direction` and take nothing.
    #[inline(always)]
    pub(super) fn paika_steppers(self, area: Bitboard, direction: Direction) -> Bitboard {
        self.steppers(area, direction) - self.capturing_origins(direction)
    }

    /// The points from which a step in `direction` would capture, if it could be made.
    #[inline(always)]
    fn capturing_origins(self, direction: Direction) -> Bitboard {
        let back = direction.opposite();
        let by_approach = self.opponent.shifted(back).shifted(back);
        let by_withdrawal = self.opponent.shifted(direction);
        by_approach | by_withdrawal
    }
}
