//! Games as text, in the manner of chess's PGN.
//!
//! ```text
//! let file = RecordFile::parse(b"[White \"Mira\"] 1. d3>e3 {fohy} (1. e2e3+) d4-d3A 0-1")?;
//! let record = file.games()[0].replay(Rules::Standard)?;
//! assert_eq!(record.game.transcript(), "d3-e3A d4-d3A");
//! print!("{record}"); // the canonical form
//! ```
//!
//! Each notation has a reader ([`games`] for the plain [`grammar`], [`abstract_play`], [`boardspace`]) that makes a [`Draft`] of each game.
//! A draft's [`headers`] give the start, and its [`words`] are then played from there.

mod abstract_play;
mod boardspace;
mod draft;
mod error;
mod games;
mod grammar;
mod header_syntax;
mod headers;
mod prose;
mod syntax;
mod token;
mod words;
mod write;

pub use self::draft::Draft;
use self::error::Program;
pub use self::error::RecordError;
pub use self::headers::{Header, MAX_HEADER_CHARS};
use super::{BySide, Game, Outcome, Side};

/// A usual game takes less than 1 KiB, and the longest possible about 40.
pub const MAX_RECORD_BYTES: usize = 1024 * 1024;
/// In one file.
pub const MAX_GAMES: usize = 5000;

/// Who won, as a record says it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum RecordedResult {
    Won(Side),
    Drawn,
    /// The game is unfinished, counts for nothing, or ended in a way that nobody wrote down.
    #[default]
    Unknown,
}

impl From<Option<Outcome>> for RecordedResult {
    fn from(outcome: Option<Outcome>) -> Self {
        match outcome {
            Some(outcome) if outcome.counts() => outcome.winner.map_or(Self::Drawn, Self::Won),
            _ => Self::Unknown,
        }
    }
}

/// One game. It is displayed in the canonical form, which reads back as the same record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub game: Game,
    /// The players' names, where known.
    pub names: BySide<Option<String>>,
    pub result: RecordedResult,
    /// The headers that change no meaning, such as `Date`, in their order.
    pub notes: Vec<Header>,
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { result: game.outcome().into(), game, names: BySide::default(), notes: Vec::new() }
    }
}

/// The games of a file, read but not yet played. There is at least one.
pub struct RecordFile(Vec<Draft>);

impl RecordFile {
    pub fn parse(bytes: &[u8]) -> Result<Self, RecordError> {
        if bytes.len() > MAX_RECORD_BYTES {
            return Err(RecordError::TooLarge);
        }
        // This follows a byte-order mark, so it reads Notepad's UTF-16 too.
        let (text, _, is_malformed) = encoding_rs::UTF_8.decode(bytes);
        if is_malformed || text.contains('\0') {
            return Err(RecordError::NotUtf8);
        }
        let games = match foreign_part(&text) {
            Some((Program::AbstractPlay, json)) => abstract_play::read(&json)?,
            Some((Program::Boardspace, sgf)) => boardspace::read(&sgf)?,
            None => games::read(&text)?,
        };
        match games.len() {
            0 => Err(RecordError::NoTurns),
            1..=MAX_GAMES => Ok(Self(games)),
            _ => Err(RecordError::TooLarge),
        }
    }

    pub fn games(&self) -> &[Draft] {
        &self.0
    }
}

/// A file of another program's, without the title and the quote or code block that it was pasted with.
fn foreign_part(text: &str) -> Option<(Program, String)> {
    let lines: Vec<_> = text.lines().map(|line| line.trim_start_matches(['>', ' ']).trim_matches('`')).collect();
    let first = lines.iter().position(|line| line.starts_with(['(', '{', '[']))?;
    let part = lines[first..].join("\n").trim_end().to_owned();
    let program = if abstract_play::begins(&part) {
        Program::AbstractPlay
    } else if boardspace::begins(&part) {
        Program::Boardspace
    } else {
        return None;
    };
    let follows_only_prose = games::read(&lines[..first].join("\n")).is_ok_and(|games| games.is_empty());
    follows_only_prose.then_some((program, part))
}
