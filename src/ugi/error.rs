//! The reasons for which a line is ignored.

use super::MAX_LINE_BYTES;
use crate::rules::{IllegalTurn, ParsePositionError};

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum UgiError {
    #[error("a line is at most {MAX_LINE_BYTES} bytes long")]
    LineTooLong,
    #[error("not a UGI command")]
    UnknownCommand,
    #[error("the options are Threads, Hash, Level, Rules, MultiPV and OwnBook")]
    UnknownOption,
    #[error("go takes movetime, p1time, p2time, p1inc, p2inc, movestogo, depth, nodes or infinite")]
    UnknownLimit,
    #[error("{name} has a missing or bad value")]
    BadValue { name: String },
    #[error("{name} is from 1 to {most}")]
    OutOfRange { name: String, most: usize },
    #[error("there is not enough memory for that Hash")]
    NoMemory,
    #[error("position takes startpos or fen")]
    NoPosition,
    #[error("the last position was refused")]
    PositionWasRefused,
    #[error(transparent)]
    Position(#[from] ParsePositionError),
    /// `number` counts both sides' turns from 1.
    #[error("turn {number}: {reason}")]
    Turn { number: usize, reason: IllegalTurn },
}
