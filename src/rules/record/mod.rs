//! A game as text: a few `[Key "value"]` lines, then the numbered turns.

use std::fmt;

use super::{BySide, Chain, Game, IllegalTurn, Outcome, Position, Rules, Side, TypedTurn};

/// The longest possible game takes about 40 KiB, and a usual one less than 1.
pub const MAX_RECORD_BYTES: usize = 64 * 1024;
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const MOVES_ON_A_LINE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    /// It is longer than [`MAX_RECORD_BYTES`].
    TooLarge,
    /// It holds zero bytes, as UTF-16 text and pictures do.
    NotText,
    NoTurns,
    /// The `Rules` header names no rule set.
    UnknownRules,
    /// The `Position` header cannot be read.
    BadPosition,
    /// `number` counts both sides' turns from 1. `text` is the user's own.
    Turn {
        number: usize,
        text: String,
        reason: IllegalTurn,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// The players' names, where known.
    pub names: BySide<Option<String>>,
    /// Reading a record gives only an outcome that the board shows.
    pub outcome: Option<Outcome>,
}

impl Record {
    /// `rules` apply unless the record names its own.
    pub fn read(bytes: &[u8], rules: Rules) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        if bytes.contains(&0) {
            return Err(RecordError::NotText);
        }
        let text = String::from_utf8_lossy(bytes);
        let mut unchecked = UncheckedRecord { rules, ..UncheckedRecord::default() };
        for line in text.trim_start_matches('\u{FEFF}').split(['\n', '\r']) {
            unchecked.add_line(line.trim())?;
        }
        unchecked.replay()
    }

    fn result(&self) -> &'static str {
        match self.outcome {
            Some(outcome) if outcome.counts() => match outcome.winner {
                Some(Side::Light) => "1-0",
                Some(Side::Dark) => "0-1",
                None => "1/2-1/2",
            },
            _ => "*",
        }
    }

    fn write_headers(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.game.start();
        writeln!(f, "[Rules \"{}\"]", start.rules())?;
        for (key, name) in [("Light", &self.names.light), ("Dark", &self.names.dark)] {
            if let Some(name) = name {
                let quotable = name.replace(|symbol: char| symbol == '"' || symbol.is_control(), "'");
                writeln!(f, "[{key} \"{quotable}\"]")?;
            }
        }
        if *start != Position::start(start.rules()) {
            writeln!(f, "[Position \"{start}\"]")?;
        }
        writeln!(f, "[Result \"{}\"]", self.result())
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.write_headers(f)?;
        let same_move = |one: &Chain, next: &Chain| one.start().move_number() == next.start().move_number();
        for (index, turns) in self.game.turns().chunk_by(same_move).enumerate() {
            let start = turns[0].start();
            let gap = if index.is_multiple_of(MOVES_ON_A_LINE) { '\n' } else { ' ' };
            let dots = if start.side_to_move() == Side::Dark { "..." } else { "." };
            write!(f, "{gap}{}{dots}", start.move_number())?;
            for chain in turns {
                write!(f, " {}", chain.turn())?;
            }
        }
        writeln!(f, " {}", self.result())
    }
}

/// What a record's lines say. Nothing is played until all are read, since headers come in any order.
#[derive(Default)]
struct UncheckedRecord<'a> {
    rules: Rules,
    names: BySide<Option<String>>,
    fen: Option<&'a str>,
    turns: Vec<&'a str>,
}

impl<'a> UncheckedRecord<'a> {
    fn add_line(&mut self, line: &'a str) -> Result<(), RecordError> {
        if let Some((key, value)) = header(line) {
            match key.as_str() {
                "rules" => self.rules = value.parse().map_err(|_| RecordError::UnknownRules)?,
                "position" => self.fen = Some(value),
                "light" => self.names.light = Some(value.to_owned()),
                "dark" => self.names.dark = Some(value.to_owned()),
                _ => {}
            }
        } else if !line.starts_with('#') {
            let words = turn_words(line);
            let is_title = self.turns.is_empty() && !words.iter().any(|word| names_two_points(word));
            if !is_title {
                self.turns.extend(words);
            }
        }
        Ok(())
    }

    fn replay(self) -> Result<Record, RecordError> {
        let start = match self.fen {
            Some(fen) => Position::parse(self.rules, fen).map_err(|_| RecordError::BadPosition)?,
            None => Position::start(self.rules),
        };
        if self.turns.is_empty() {
            return Err(RecordError::NoTurns);
        }
        let mut game = Game::new(start);
        for (number, text) in (1..).zip(self.turns) {
            game.play_text(text).map_err(|reason| RecordError::Turn { number, text: text.into(), reason })?;
        }
        Ok(Record { outcome: game.outcome(), game, names: self.names })
    }
}

/// The key, in lower case, and the value of a line such as `[Rules "bead"]`.
fn header(line: &str) -> Option<(String, &str)> {
    let inside = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let (key, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    Some((key.to_ascii_lowercase(), value.trim().trim_matches(['"', '“', '”'])))
}

/// The words of a line that should be turns: all but move numbers, results and marks such as `!?`.
fn turn_words(line: &str) -> Vec<&str> {
    let is_in_move_number = |symbol: char| symbol.is_ascii_digit() || ".)…:".contains(symbol);
    line.split([' ', '\t', '\u{A0}', ';', '"'])
        .flat_map(split_at_commas)
        .map(|word| word.trim_matches([',', '!', '?']))
        .filter(|word| !RESULTS.contains(word))
        .map(|word| word.trim_start_matches(is_in_move_number))
        .filter(|word| !word.is_empty())
        .collect()
}

/// A comma parts turns, unless Abstract Play has put it between the steps of one.
fn split_at_commas(word: &str) -> Vec<&str> {
    let is_turn = |part: &str| part.parse::<TypedTurn>().is_ok_and(|typed| typed.lone_point().is_none());
    let is_numbered = word.starts_with(|first: char| first.is_ascii_digit());
    let has_second_turn = word.split(',').skip(1).any(is_turn);
    if is_numbered || has_second_turn { word.split(',').collect() } else { vec![word] }
}

/// Whether a word was meant as a turn, even a mistyped one.
fn names_two_points(word: &str) -> bool {
    let is_point = |pair: &&[u8]| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit();
    word.as_bytes().windows(2).filter(is_point).count() >= 2
}
