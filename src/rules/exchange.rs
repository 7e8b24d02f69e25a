//! The stones that change hands in a run of turns.

use super::{Chain, Side};

/// As one side counts them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Exchange {
    pub won: u32,
    pub lost: u32,
}

impl Exchange {
    pub fn of<'a>(turns: impl IntoIterator<Item = &'a Chain>, side: Side) -> Self {
        let mut exchange = Self::default();
        for turn in turns {
            if turn.start().side_to_move() == side {
                exchange.won += turn.captured().len();
            } else {
                exchange.lost += turn.captured().len();
            }
        }
        exchange
    }

    pub fn net(self) -> i32 {
        self.won as i32 - self.lost as i32
    }
}
