//! Why a record cannot be read. Every `String` is the user's own text.

use crate::rules::{IllegalTurn, Outcome, ParsePositionError};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It is longer than [`super::MAX_RECORD_BYTES`], or has more than [`super::MAX_GAMES`].
    TooLarge,
    NotUtf8,
    /// Nothing in it is a turn in a known notation.
    NoTurns,
    /// A comment, a variation or a header that opens on this line never closes.
    Unclosed {
        bracket: char,
        line: usize,
    },
    /// It begins like a file of that program's, and goes on in another way.
    Malformed(Program),
    /// It is of another game, or asks for something that no turn can say.
    Unsupported(String),

    /// The value of the header with this key is longer than [`super::MAX_HEADER_CHARS`].
    LongHeader(String),
    UnknownRules(String),
    /// A header that changes the meaning has a value that means nothing.
    UnknownValue {
        key: String,
        value: String,
    },
    /// The header with this key contradicts another.
    Conflict(String),
    BadPosition(ParsePositionError),
    /// The result is given twice in different ways, or is not what the board shows.
    WrongResult,

    /// Its first turn has this move number, and no header gives the position there.
    StartsLate(u32),
    /// A word among the turns is none. `after` counts both sides' turns.
    StrayWord {
        after: usize,
        text: String,
    },
    /// `number` counts both sides' turns from 1.
    Turn {
        number: usize,
        move_number: u32,
        text: String,
        reason: IllegalTurn,
    },
    /// It goes on, though the game ended after so many turns.
    PastTheEnd {
        turns: usize,
        outcome: Outcome,
    },
}

/// Those whose files are not plain lists of turns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
pub enum Program {
    #[strum(serialize = "Abstract Play")]
    AbstractPlay,
    Boardspace,
}
