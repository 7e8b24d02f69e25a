//! Conditional replies: "if this, then that".

use crate::rules::{Chain, Game, Position};

/// A turn that the waiting player will play at once if the mover plays a certain one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QueuedReply {
    pub condition: Chain,
    pub reply: Chain,
}

impl QueuedReply {
    /// For one turn of one game.
    pub const MOST: usize = 10;

    /// Nothing unless `line` has exactly two turns.
    pub fn of(line: &Game) -> Option<Self> {
        let [condition, reply] = line.turns() else { return None };
        Some(Self { condition: condition.clone(), reply: reply.clone() })
    }

    /// Any route to the same position meets the condition.
    pub fn answers(&self, position: &Position) -> bool {
        self.reply.start() == position
    }
}
