//! The game itself: board, turns, notation and outcomes.
//!
//! There are two views of a turn. People and records see a route, built step by step in a
//! [`Chain`] that can say why a step is illegal. Search sees only the effect on the [`Stones`].

mod bitboard;
mod chain;
mod fen;
mod game;
mod point;
mod position;
mod record;
mod rule_set;
mod stones;
#[cfg(test)]
pub(crate) mod tests;
mod turn;
mod typed;
mod ways;

pub use bitboard::Bitboard;
pub use chain::{Chain, IllegalStep, PlayedStep, Slide};
pub use game::{Ending, Game, IllegalTurn, Outcome, QUIET_TURN_LIMIT};
pub use point::{Direction, Point};
pub use position::{BySide, Position, Side};
pub use record::{MAX_RECORD_BYTES, Record, RecordError};
pub use rule_set::Rules;
pub use stones::Stones;
pub use turn::{Capture, Step, Turn};
pub use typed::{MAX_TYPED_CHARS, ParseTurnError, TypedTurn};
