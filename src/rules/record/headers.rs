//! What a game's headers mean. One that changes the meaning is honoured or refused, and any other is kept as a note.

use std::fmt;

use winnow::Parser;

use super::syntax::{board, score};
use super::{RecordError, RecordedResult};
use crate::rules::{BySide, Position, Rules, Side};

pub const MAX_HEADER_CHARS: usize = 1000;

/// `[Key "value"]`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    key: String,
    /// It holds no double quote and no line end, so it needs no escapes.
    value: String,
}

/// The keys that are more than notes.
#[derive(Clone, Copy, PartialEq, Eq, strum::EnumString)]
#[strum(ascii_case_insensitive)]
pub(super) enum Key {
    #[strum(serialize = "rules", serialize = "règles", serialize = "regles")]
    #[strum(serialize = "rule", serialize = "ruleset")]
    #[strum(serialize = "variant", serialize = "variante")]
    Rules,
    #[strum(serialize = "position", serialize = "fen")]
    Position,
    /// FGN's. Its value is the taker's side.
    Vela,
    #[strum(serialize = "light", serialize = "white")]
    Light,
    #[strum(serialize = "dark", serialize = "black")]
    Dark,
    Result,
}

impl Header {
    /// `key` is a single word.
    pub fn new(key: &str, value: impl fmt::Display) -> Self {
        let value = value.to_string().trim().replace(|symbol: char| symbol == '"' || symbol.is_control(), "'");
        Self { key: key.into(), value }
    }

    pub(super) fn key(&self) -> Option<Key> {
        match self.key.parse() {
            Ok(key) => Some(key),
            // Whatever they are called, these two values would change the meaning.
            Err(_) if board.parse(&self.value).is_ok() => Some(Key::Position),
            Err(_) if self.key.eq_ignore_ascii_case("game") && self.word().starts_with("fanoron") => Some(Key::Rules),
            Err(_) => None,
        }
    }

    /// Whether it is a header even with no brackets round it.
    pub(super) fn is_unmistakable(&self) -> bool {
        match self.key() {
            Some(Key::Rules) => self.word().starts_with("fanoron") || self.word().parse::<Rules>().is_ok(),
            Some(Key::Position) => self.value.contains('/'),
            Some(Key::Vela) => self.side().is_some(),
            Some(Key::Result) => score.parse(&self.value).is_ok(),
            Some(Key::Light | Key::Dark) | None => false,
        }
    }

    fn side(&self) -> Option<Side> {
        match self.word().as_str() {
            "w" | "white" | "blanc" | "blancs" | "light" | "fotsy" => Some(Side::Light),
            "b" | "black" | "noir" | "noirs" | "dark" | "mainty" => Some(Side::Dark),
            _ => None,
        }
    }

    fn unknown_value(&self) -> RecordError {
        RecordError::UnknownValue { key: self.key.clone(), value: self.value.clone() }
    }

    /// The value's letters and digits, in lower case.
    fn word(&self) -> String {
        self.value.to_lowercase().replace(|symbol: char| !symbol.is_alphanumeric(), "")
    }
}

impl fmt::Display for Header {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "[{} \"{}\"]", self.key, self.value)
    }
}

/// All that a game's headers say.
#[derive(Default)]
pub(super) struct Heading {
    rules: Option<Rules>,
    /// FGN's `Fanoron-Tsivy` names the board, which three rule sets share.
    has_nine_files: bool,
    fen: Option<String>,
    taker: Option<Side>,
    pub names: BySide<Option<String>>,
    pub result: Option<RecordedResult>,
    pub notes: Vec<Header>,
}

impl Heading {
    pub fn read(headers: &[Header]) -> Result<Self, RecordError> {
        let mut heading = Self::default();
        for header in headers {
            if header.value.chars().count() > MAX_HEADER_CHARS {
                return Err(RecordError::LongHeader(header.key.clone()));
            }
            heading.add(header)?;
        }
        Ok(heading)
    }

    fn add(&mut self, header: &Header) -> Result<(), RecordError> {
        let value = header.value.clone();
        match header.key() {
            Some(Key::Rules) => self.add_rules(header)?,
            Some(Key::Position) => set_once(&mut self.fen, value, header)?,
            Some(Key::Vela) => self.add_taker(header)?,
            Some(Key::Light | Key::Dark | Key::Result) if matches!(value.as_str(), "" | "?") => {}
            Some(Key::Light) => set_once(&mut self.names.light, value, header)?,
            Some(Key::Dark) => set_once(&mut self.names.dark, value, header)?,
            Some(Key::Result) if value == "*" => {}
            Some(Key::Result) => match score.parse(&value) {
                Ok(result) => set_once(&mut self.result, result, header)?,
                // Words such as "Mira won" cannot be checked, but are not lost.
                Err(_) => self.notes.push(Header::new("ResultText", value)),
            },
            None => self.notes.push(header.clone()),
        }
        Ok(())
    }

    fn add_rules(&mut self, header: &Header) -> Result<(), RecordError> {
        let word = header.word();
        match word.trim_start_matches("fanorona").trim_start_matches("fanoron") {
            _ if word == "fanorona" => {}
            "tsivy" | "riatra" => self.has_nine_files = true,
            "fromposition" => {}
            name => {
                let rules = name.parse().map_err(|_| RecordError::UnknownRules(header.value.clone()))?;
                set_once(&mut self.rules, rules, header)?;
            }
        }
        Ok(())
    }

    fn add_taker(&mut self, header: &Header) -> Result<(), RecordError> {
        if matches!(header.word().as_str(), "" | "no" | "non" | "none" | "false") {
            return Ok(());
        }
        let taker = header.side().ok_or_else(|| header.unknown_value())?;
        set_once(&mut self.taker, taker, header)?;
        set_once(&mut self.rules, Rules::Vela, header)
    }

    /// Here the taker is always the lighter side, so such a game is read with the board turned round.
    pub fn has_dark_taker(&self) -> bool {
        self.taker == Some(Side::Dark)
    }

    /// A game that was voided keeps no result, whatever its board shows.
    pub fn is_void(&self) -> bool {
        self.notes.contains(&Header::new("Termination", "void"))
    }

    /// `usual` applies unless a header names the rules, or it is `standard` and the position has five files.
    pub fn start(&self, usual: Rules) -> Result<Position, RecordError> {
        let named = match self.rules {
            Some(Rules::Dimy) if self.has_nine_files => return Err(RecordError::Conflict("Variant".into())),
            None if self.has_nine_files => Some(if usual == Rules::Dimy { Rules::Standard } else { usual }),
            named => named,
        };
        let Some(fen) = &self.fen else { return Ok(Position::start(named.unwrap_or(usual))) };
        let position = match named {
            None if usual == Rules::Standard => Position::parse_any(fen),
            _ => Position::parse(named.unwrap_or(usual), fen),
        };
        let position = position.map_err(RecordError::BadPosition)?;
        Ok(if self.has_dark_taker() { position.with_sides_swapped() } else { position })
    }
}

fn set_once<T: PartialEq>(place: &mut Option<T>, value: T, header: &Header) -> Result<(), RecordError> {
    if place.as_ref().is_some_and(|earlier| *earlier != value) {
        return Err(RecordError::Conflict(header.key.clone()));
    }
    *place = Some(value);
    Ok(())
}
