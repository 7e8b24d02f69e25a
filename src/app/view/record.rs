//! A game as a file, and why a record or a position was not read.

use super::refusal;
use crate::app::protocol::{File, Message};
use crate::model::{HostedGame, Language, Player, Tournament};
use crate::rules::{
    BySide, Header, IllegalTurn, MAX_GAMES, MAX_HEADER_CHARS, MAX_RECORD_BYTES, ParsePositionError, Record, RecordError,
};
use crate::text::{Localizer, Phrase, Value, say};

pub fn of_game(game: &HostedGame) -> Record {
    let names = BySide::from_fn(|side| match &game.seats[side].player {
        Player::Member(member) => Some(member.user.name.clone()),
        Player::Razana(_) => Some(Localizer::plain(Language::English).say(&say!("razana"))),
        Player::Former => None,
    });
    let mut notes = vec![Header::new("Game", game.id)];
    if let Some(slot) = game.slot {
        notes.push(Header::new("Match", slot.id));
        notes.push(Header::new("Round", slot.number));
    }
    if let Some(end) = game.end {
        notes.push(Header::new("Date", end.at.day().dotted()));
        notes.push(Header::new("Termination", <&str>::from(end.outcome.ending)));
    }
    Record { game: game.play.game.up_to(game.turns().len()), names, result: game.outcome().into(), notes }
}

pub fn attached(record: &Record) -> Message {
    let file = File::Bytes { name: "fanorona-game.txt", bytes: record.to_string().into() };
    Message::from(say!("record-attached")).file(file)
}

/// Several games in one file.
pub fn file_of(name: &'static str, records: impl IntoIterator<Item = Record>) -> File {
    let texts: Vec<_> = records.into_iter().map(|record| record.to_string()).collect();
    File::Bytes { name, bytes: texts.join("\n").into() }
}

pub fn of_match(games: &[HostedGame]) -> Message {
    let played = games.iter().filter(|game| !game.turns().is_empty());
    Message::from(say!("match-record-attached")).file(file_of("fanorona-match.txt", played.map(of_game)))
}

pub fn of_tournament_game(game: &HostedGame, tournament: &Tournament, round: u32) -> Record {
    let mut record = of_game(game);
    record.notes.extend([Header::new("Event", &tournament.name), Header::new("Round", round)]);
    record
}

pub fn fault(error: &RecordError) -> Phrase {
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
        RecordError::BadPosition(error) => position_fault(error),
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

pub fn position_fault(error: &ParsePositionError) -> Phrase {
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
