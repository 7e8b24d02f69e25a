//! What results add up to: ratings, head-to-head records and leaderboards.
//!
//! All of it is kept as running totals, so a result costs the same whatever came before it. Only voiding
//! or restoring a result counts a member's games again.

pub mod personal;
pub mod ranking;
pub mod ratings;
pub mod recount;
pub mod seasons;
mod tally;

pub use recount::{on_result_restored, on_result_voided};
pub use tally::on_game_ended;
