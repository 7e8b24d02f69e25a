//! The state of play between two turns.

use std::ops::{Index, IndexMut, Not};

use super::{Bitboard, Chain, Point, Rules, Stones, Turn};

/// The lighter stones move first; notation calls them `W` and the darker ones `B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Side {
    Light,
    Dark,
}

impl Side {
    pub const BOTH: [Self; 2] = [Self::Light, Self::Dark];
}

impl Not for Side {
    type Output = Self;

    fn not(self) -> Self {
        match self {
            Self::Light => Self::Dark,
            Self::Dark => Self::Light,
        }
    }
}

/// One value for each side.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BySide<T> {
    pub light: T,
    pub dark: T,
}

impl<T> BySide<T> {
    pub fn from_fn(mut value: impl FnMut(Side) -> T) -> Self {
        Self { light: value(Side::Light), dark: value(Side::Dark) }
    }

    /// `own` for `side`, and `other` for its opponent.
    pub fn facing(side: Side, own: T, other: T) -> Self {
        match side {
            Side::Light => Self { light: own, dark: other },
            Side::Dark => Self { light: other, dark: own },
        }
    }
}

impl<T> Index<Side> for BySide<T> {
    type Output = T;

    fn index(&self, side: Side) -> &T {
        match side {
            Side::Light => &self.light,
            Side::Dark => &self.dark,
        }
    }
}

impl<T> IndexMut<Side> for BySide<T> {
    fn index_mut(&mut self, side: Side) -> &mut T {
        match side {
            Side::Light => &mut self.light,
            Side::Dark => &mut self.dark,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) stones: Stones,
    pub(super) quiet_turns: u32,
    /// Turns played by both sides since the start of the game; it gives the side to move.
    pub(super) played: u32,
}

impl Position {
    pub fn start(rules: Rules) -> Self {
        Self::parse(rules, rules.start()).expect("the starting positions are well formed")
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn stones(&self) -> Stones {
        self.stones
    }

    pub fn side_to_move(&self) -> Side {
        Side::BOTH[self.played as usize % 2]
    }

    pub fn by_side(&self) -> BySide<Bitboard> {
        BySide::facing(self.side_to_move(), self.stones.mover, self.stones.opponent)
    }

    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.by_side()[side].contains(point))
    }

    /// Turns since the last capture.
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// Starts at 1 and rises after the darker side moves.
    pub fn move_number(&self) -> u32 {
        self.played / 2 + 1
    }

    /// The same stones and mover, with the count towards a draw at zero.
    pub fn without_history(&self) -> Self {
        Self { quiet_turns: 0, ..*self }
    }

    pub fn allows_chains(&self) -> bool {
        self.played >= self.rules.single_step_turns()
    }

    /// The position after a turn that leaves `next`.
    pub fn after(&self, next: Stones) -> Self {
        let quiet_turns = if next.mover == self.stones.opponent { self.quiet_turns + 1 } else { 0 };
        Self { rules: self.rules, stones: next, quiet_turns, played: self.played + 1 }
    }

    /// What each legal turn leaves, with routes of the same effect merged.
    pub fn effects(&self) -> Vec<Stones> {
        let mut effects = Vec::new();
        self.stones.each_turn(self.rules, self.allows_chains(), &mut |next| effects.push(next));
        effects.sort_unstable();
        effects.dedup();
        effects
    }

    /// Every legal turn by its route, with what it leaves.
    pub fn turns(&self) -> Vec<(Turn, Stones)> {
        let mut turns = Vec::new();
        Chain::new(*self).collect_turns(&mut turns);
        turns
    }

    /// The shortest turn that leaves `next`.
    pub fn route_to(&self, next: Stones) -> Option<Turn> {
        Chain::new(*self).leading_to(next).map(|chain| chain.turn())
    }

    /// Leaves of the tree of whole turns; every route and early stop counts, and draws are ignored.
    pub fn perft(&self, depth: u32) -> u64 {
        self.stones.perft(self.rules, self.played, depth)
    }
}
