//! The first phase of a vela, in which the giver feeds the taker one stone a turn.

use super::{Bitboard, Direction, Position, Rules, Side, Stones};

/// The phase ends when the giver is down to this many stones.
pub const GIVERS_LAST_STONES: u32 = 5;

/// What the mover does in the first phase.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum VelaRole {
    /// Makes one capturing step, which takes only the nearest stone.
    Taker,
    /// Makes one step that takes nothing, and leaves the taker a capture.
    Giver,
}

impl Position {
    /// Nothing unless this is the first phase of a vela.
    #[inline]
    pub fn vela_role(&self) -> Option<VelaRole> {
        if self.rules != Rules::Vela || self.by_side().dark.len() <= GIVERS_LAST_STONES {
            return None;
        }
        Some(match self.side_to_move() {
            Side::Light => VelaRole::Taker,
            Side::Dark => VelaRole::Giver,
        })
    }

    /// How many stones the giver must still give. Nothing unless this is the first phase of a vela.
    pub fn left_to_give(&self) -> Option<u32> {
        self.vela_role().map(|_| self.by_side().dark.len() - GIVERS_LAST_STONES)
    }

    /// The rules for the rest of the game: after its first phase, a vela is a `standard` game.
    #[inline]
    pub fn rules_in_force(&self) -> Rules {
        if self.rules == Rules::Vela && self.vela_role().is_none() { Rules::Standard } else { self.rules }
    }
}

impl Stones {
    /// Visits the effect of each legal turn.
    pub(super) fn each_vela_turn(self, role: VelaRole, visit: &mut dyn FnMut(Self)) {
        for direction in Direction::ALL {
            for from in self.steppers(Bitboard::ALL, direction) {
                let from = Bitboard::from(from);
                let to = from.shifted(direction);
                let moved = Self { mover: self.opponent, opponent: self.mover ^ from ^ to };
                match role {
                    VelaRole::Taker => {
                        let nearest = to.shifted(direction) | from.shifted(direction.opposite());
                        for victim in nearest & self.opponent {
                            visit(Self { mover: self.opponent ^ victim.into(), ..moved });
                        }
                    }
                    VelaRole::Giver if moved.strikers_within(Bitboard::ALL).is_empty() => {}
                    VelaRole::Giver => visit(moved),
                }
            }
        }
    }
}
