//! How a game starts, goes on and ends, whatever caused it. Nothing here needs a caller.

pub mod access;
pub mod clock;
pub mod finish;
pub mod offers;
pub mod queued_replies;
pub mod razana;
pub mod restore;
pub mod save;
pub mod start;
pub mod threads;
pub mod turn;
