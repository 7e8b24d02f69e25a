//! A game as text: a few `[Key "value"]` lines, then the numbered turns.

use std::fmt;

use super::{BySide, Game, IllegalTurn, Outcome, Position, Rules, Side, TypedTurn};

/// The longest possible game takes about 40 KiB, and a usual one less than 1.
pub const MAX_RECORD_BYTES: usize = 64 * 1024;
const RESULTS: [&str; 5] = ["1-0", "0-1", "1/2-1/2", "½-½", "*"];
const MOVES_ON_A_LINE: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum RecordError {
    TooLarge,
    /// It holds zero bytes, as UTF-16 text and pictures do.
    NotText,
    NoTurns,
    UnknownRules,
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
    pub names: BySide<Option<String>>,
    /// Reading a record gives only an outcome that the board shows.
    pub outcome: Option<Outcome>,
}

/// The value of a line such as `[Rules "bead"]`, under its key in lower case.
fn header(line: &str) -> Option<(String, &str)> {
    let inside = line.strip_prefix('[')?.strip_suffix(']')?.trim();
    let (key, value) = inside.split_once(char::is_whitespace).unwrap_or((inside, ""));
    Some((key.to_ascii_lowercase(), value.trim().trim_matches(['"', '“', '”'])))
}

/// The words of a line that should be turns: all but move numbers, results and marks such as `!?`.
fn turn_words(line: &str) -> Vec<&str> {
    let is_turn = |word: &str| word.parse::<TypedTurn>().is_ok_and(|typed| typed.lone_point().is_none());
    // A comma parts turns, unless Abstract Play has put it between the steps of one.
    let words = line.split([' ', '\t', '\u{A0}', ';', '"']).flat_map(|word| {
        let is_one_chain = word.split(',').skip(1).all(|part| !is_turn(part))
            && !word.starts_with(|first: char| first.is_ascii_digit());
        word.splitn(if is_one_chain { 1 } else { usize::MAX }, ',')
    });
    let words = words.map(|word| word.trim_matches([',', '!', '?'])).filter(|word| !RESULTS.contains(word));
    words
        .map(|word| word.trim_start_matches(|symbol: char| symbol.is_ascii_digit() || ".)…:".contains(symbol)))
        .filter(|word| !word.is_empty())
        .collect()
}

/// Whether a word was meant as a turn, even a mistyped one.
fn names_two_points(word: &str) -> bool {
    word.as_bytes().windows(2).filter(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit()).count() >= 2
}

impl Record {
    /// `rules` apply unless the record names its own.
    pub fn read(bytes: &[u8], mut rules: Rules) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        if bytes.contains(&0) {
            return Err(RecordError::NotText);
        }
        let text = String::from_utf8_lossy(bytes);
        let (mut names, mut start, mut words) = (BySide::default(), None, Vec::new());
        for line in text.trim_start_matches('\u{FEFF}').split(['\n', '\r']).map(str::trim) {
            match header(line).as_ref().map(|(key, value)| (key.as_str(), *value)) {
                Some(("rules", name)) => rules = name.parse().map_err(|_| RecordError::UnknownRules)?,
                Some(("position", fen)) => start = Some(fen),
                Some(("light", name)) => names.light = Some(name.to_owned()),
                Some(("dark", name)) => names.dark = Some(name.to_owned()),
                Some(_) => {}
                None if line.starts_with('#') => {}
                None => {
                    let on_line = turn_words(line);
                    let is_title = words.is_empty() && !on_line.iter().any(|word| names_two_points(word));
                    words.extend(on_line.into_iter().filter(|_| !is_title));
                }
            }
        }
        let start = start.map_or(Ok(Position::start(rules)), |fen| Position::parse(rules, fen));
        let mut game = Game::new(start.map_err(|_| RecordError::BadPosition)?);
        for (number, word) in (1..).zip(words) {
            game.play_text(word).map_err(|reason| RecordError::Turn { number, text: word.into(), reason })?;
        }
        if game.turns().is_empty() {
            Err(RecordError::NoTurns)
        } else {
            Ok(Self { outcome: game.outcome(), game, names })
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let start = self.game.start();
        let result = match self.outcome.filter(|outcome| outcome.counts()).map(|outcome| outcome.winner) {
            Some(Some(Side::Light)) => "1-0",
            Some(Some(Side::Dark)) => "0-1",
            Some(None) => "1/2-1/2",
            None => "*",
        };
        writeln!(f, "[Rules \"{}\"]", start.rules())?;
        for (key, name) in [("Light", &self.names.light), ("Dark", &self.names.dark)] {
            if let Some(name) = name {
                writeln!(f, "[{key} \"{}\"]", name.replace(|symbol: char| symbol == '"' || symbol.is_control(), "'"))?;
            }
        }
        if *start != Position::start(start.rules()) {
            writeln!(f, "[Position \"{start}\"]")?;
        }
        writeln!(f, "[Result \"{result}\"]")?;
        let moves = self.game.turns().chunk_by(|one, next| one.start().move_number() == next.start().move_number());
        for (index, turns) in moves.enumerate() {
            let gap = if index.is_multiple_of(MOVES_ON_A_LINE) { '\n' } else { ' ' };
            let dots = if turns[0].start().side_to_move() == Side::Dark { "..." } else { "." };
            write!(f, "{gap}{}{dots}", turns[0].start().move_number())?;
            turns.iter().try_for_each(|chain| write!(f, " {}", chain.turn()))?;
        }
        writeln!(f, " {result}")
    }
}
