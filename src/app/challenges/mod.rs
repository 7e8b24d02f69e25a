//! Inviting somebody to a game. However a challenge ends, its message is changed to say so, or removed.

pub mod answer;
pub mod close;
pub mod issue;
