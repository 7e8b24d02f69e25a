//! The game itself: board, turns, notation and outcomes.
//!
//! There are two views of a turn, each with its own generator. People and records see a *route*,
//! built step by step in a [`Chain`] that can say why a step is illegal. Search sees only the
//! *effect*: the [`Stones`] that the turn leaves. Both obey [`Position::turn_rules`].
//!
//! ```text
//! let mut game = Game::new(Position::start(Rules::Standard));
//! assert_eq!(game.position().turns().len(), 5);
//!
//! // This step captures both ways, so the player must say which.
//! assert!(game.play_text("d3-e3").is_err());
//! game.play_text("d3-e3W")?;
//!
//! // Loose typing is understood, and written back in canonical form.
//! game.play_text("d4d3a c3w")?;
//! assert_eq!(game.transcript(), "d3-e3W d4-d3A-c3W");
//!
//! // A search chooses among effects, and the game finds a route to the chosen one.
//! let effect = game.position().effects()[0];
//! game.play_effect(effect)?;
//! assert_eq!(game.position().stones(), effect);
//! ```

mod bitboard;
mod capture_set;
mod chain;
mod direction;
mod effects;
mod exchange;
mod fen;
mod game;
mod illegal_step;
mod outcome;
mod point;
mod position;
mod record;
mod routes;
mod rule_set;
mod side;
mod slide;
mod stones;
#[cfg(test)]
pub(crate) mod tests;
mod text_file;
mod turn;
mod turn_rules;
mod typed;
mod vela;

pub use bitboard::Bitboard;
pub use chain::Chain;
pub use direction::Direction;
pub use exchange::Exchange;
pub use fen::ParsePositionError;
pub use game::{Game, IllegalTurn, QUIET_TURN_LIMIT};
pub use illegal_step::IllegalStep;
pub use outcome::{Ending, Outcome};
pub use point::Point;
pub use position::Position;
pub use record::{
    Header, MAX_GAMES, MAX_HEADER_CHARS, MAX_RECORD_BYTES, Record, RecordError, RecordFile, RecordedResult,
};
pub use rule_set::Rules;
pub use side::{BySide, Side};
pub use slide::{PlayedStep, Slide};
pub use stones::Stones;
pub use text_file::numbered_lines;
pub use turn::{Capture, Step, Turn};
pub use turn_rules::TurnRules;
pub use typed::{MAX_TYPED_CHARS, ParseTurnError, TypedTurn};
pub use vela::{GIVERS_LAST_STONES, VelaRole};
