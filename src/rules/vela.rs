//! The first phase of a vela, in which the giver feeds the taker one stone a turn.

use super::{Bitboard, Direction, Stones};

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
                    VelaRole::Giver if moved.capturers_within(Bitboard::ALL).is_empty() => {}
                    VelaRole::Giver => visit(moved),
                }
            }
        }
    }
}
