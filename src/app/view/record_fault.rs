//! Why a record or a position was not read.

use super::refusal;
use crate::rules::{IllegalTurn, MAX_GAMES, MAX_HEADER_CHARS, MAX_RECORD_BYTES, ParsePositionError, RecordError};
use crate::text::{Phrase, Value, say};

pub fn of_record(error: &RecordError) -> Phrase {
    let quoted = |text: &String| Value::Name(text.clone());
    match error {
        RecordError::TooLarge => say!("record-too-large", most = MAX_RECORD_BYTES / 1024, games = MAX_GAMES),
        RecordError::NotUtf8 => say!("record-not-text"),
        RecordError::NoTurns => say!("record-no-turns"),
        RecordError::Unclosed { bracket, line } => say!("record-unclosed", bracket = bracket.to_string(), line = *line),
        RecordError::Malformed(program) => say!("record-malformed", program = <&str>::from(program)),
        RecordError::Unsupported(text) => say!("record-unsupported", text = quoted(text)),
        RecordError::LongHeader(key) => say!("record-long-header", key = quoted(key), most = MAX_HEADER_CHARS),
        RecordError::UnknownRules(value) => say!("record-unknown-rules", value = quoted(value)),
        RecordError::UnknownValue { key, value } => {
            say!("record-unknown-value", key = quoted(key), value = quoted(value))
        }
        RecordError::Conflict(key) => say!("record-conflict", key = quoted(key)),
        RecordError::BadPosition(error) => of_position(error),
        RecordError::WrongResult => say!("record-wrong-result"),
        RecordError::StartsLate(number) => say!("record-starts-late", number = *number),
        RecordError::StrayWord { after, text } => say!("record-stray-word", after = *after, text = quoted(text)),
        RecordError::Turn { number, move_number, text, reason } => {
            let reason = match reason {
                IllegalTurn::Unreadable(error) => refusal::unreadable(error),
                IllegalTurn::Step(step) => refusal::illegal(*step),
                IllegalTurn::GameOver => say!("game-is-over"),
            };
            say!("record-bad-turn", number = *number, move_number = *move_number, text = quoted(text), reason = reason)
        }
        RecordError::PastTheEnd { turns, outcome } => {
            say!("record-past-the-end", ending = outcome.ending, turns = *turns)
        }
    }
}

pub fn of_position(error: &ParsePositionError) -> Phrase {
    let reason = match *error {
        ParsePositionError::TooLong | ParsePositionError::Shape => say!("position-shape"),
        ParsePositionError::Symbol(symbol) => say!("position-symbol", symbol = Value::Name(symbol.into())),
        ParsePositionError::Width { rank, found, rules } => {
            say!("position-width", rank = rank, found = found, files = rules.files())
        }
        ParsePositionError::Side => say!("position-side"),
        ParsePositionError::Counter => say!("position-counter"),
        ParsePositionError::Empty => say!("position-empty"),
    };
    say!("record-bad-position", reason = reason)
}
