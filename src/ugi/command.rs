//! The commands of the Universal Game Interface.

use std::str::FromStr;
use std::time::Duration;

use super::error::UgiError;
use crate::model::Level;
use crate::rules::{BySide, Game, Position, Rules, Side};

pub const MAX_THREADS: usize = 256;
pub const MAX_HASH_MEBIBYTES: usize = 4096;
pub const MAX_LINES: usize = 256;
/// Unless it is told, she shares out a clock as if this many of her turns were left.
const TURNS_TO_GO: u32 = 25;

#[derive(Debug, PartialEq, Eq)]
pub enum UgiCommand {
    Ugi,
    IsReady,
    NewGame,
    SetOption(UgiOption),
    Position(PositionText),
    Go(GoLimits),
    Query(UgiQuery),
    Stop,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum UgiOption {
    Threads(usize),
    /// In mebibytes.
    Hash(usize),
    Level(Level),
    Rules(Rules),
    MultiPv(usize),
    OwnBook(bool),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum UgiQuery {
    P1Turn,
    GameOver,
    Result,
}

/// What follows `position`. It stays text until the session supplies the rules.
#[derive(Debug, PartialEq, Eq)]
pub struct PositionText {
    /// Nothing for the starting position.
    fen: Option<String>,
    turns: String,
}

/// What follows `go`.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct GoLimits {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    /// Whether `bestmove` must wait for `stop`, even if the search ends first.
    pub infinite: bool,
    pub move_time: Option<Duration>,
    pub clocks: BySide<Option<Duration>>,
    pub increments: BySide<Duration>,
    /// Her turns until the clock is filled again.
    pub turns_to_go: Option<u32>,
}

impl FromStr for UgiCommand {
    type Err = UgiError;

    fn from_str(line: &str) -> Result<Self, UgiError> {
        let line = line.to_ascii_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let (command, turns) = match words.iter().position(|&word| word == "moves") {
            Some(at) => (&words[..at], words[at + 1..].join(" ")),
            None => (&words[..], String::new()),
        };
        Ok(match *command {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["setoption", "name", name, "value", value] => Self::SetOption(UgiOption::parse(name, value)?),
            ["position", "startpos"] => Self::Position(PositionText { fen: None, turns }),
            ["position", "fen", ref fen @ ..] => Self::Position(PositionText { fen: Some(fen.join(" ")), turns }),
            ["position", ..] => return Err(UgiError::NoPosition),
            ["go", ref limits @ ..] => Self::Go(GoLimits::parse(limits)?),
            ["query", query] => Self::Query(parse_value("query", query)?),
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            _ => return Err(UgiError::UnknownCommand),
        })
    }
}

impl UgiOption {
    fn parse(name: &str, value: &str) -> Result<Self, UgiError> {
        match name {
            "threads" => parse_count(name, value, MAX_THREADS).map(Self::Threads),
            "hash" => parse_count(name, value, MAX_HASH_MEBIBYTES).map(Self::Hash),
            "level" => parse_value(name, value).map(Self::Level),
            "rules" => parse_value(name, value).map(Self::Rules),
            "multipv" => parse_count(name, value, MAX_LINES).map(Self::MultiPv),
            "ownbook" => parse_value(name, value).map(Self::OwnBook),
            _ => Err(UgiError::UnknownOption),
        }
    }
}

impl PositionText {
    pub fn to_game(&self, rules: Rules) -> Result<Game, UgiError> {
        let start = match &self.fen {
            Some(fen) => Position::parse(rules, fen)?,
            None => Position::start(rules),
        };
        let mut game = Game::new(start);
        for (number, turn) in (1..).zip(self.turns.split_whitespace()) {
            game.play_text(turn).map_err(|reason| UgiError::Turn { number, reason })?;
        }
        Ok(game)
    }
}

impl GoLimits {
    fn parse(words: &[&str]) -> Result<Self, UgiError> {
        let mut go = Self::default();
        let mut words = words.iter().copied();
        while let Some(name) = words.next() {
            if name == "infinite" {
                go.infinite = true;
                continue;
            }
            let value = words.next().unwrap_or_default();
            match name {
                "movetime" => go.move_time = Some(parse_millis(name, value)?),
                "p1time" => go.clocks.light = Some(parse_millis(name, value)?),
                "p2time" => go.clocks.dark = Some(parse_millis(name, value)?),
                "p1inc" => go.increments.light = parse_millis(name, value)?,
                "p2inc" => go.increments.dark = parse_millis(name, value)?,
                "movestogo" => go.turns_to_go = Some(parse_value(name, value)?).filter(|&turns| turns > 0),
                "depth" => go.depth = Some(parse_value(name, value)?),
                "nodes" => go.nodes = Some(parse_value(name, value)?),
                _ => return Err(UgiError::UnknownLimit),
            }
        }
        Ok(go)
    }

    /// Time management: how long `side` should think, if there is any limit.
    pub fn time(&self, side: Side) -> Option<Duration> {
        let from_clock = self.clocks[side].map(|left| {
            let share = left / self.turns_to_go.unwrap_or(TURNS_TO_GO) + self.increments[side] * 3 / 4;
            // The increment arrives only after the turn, so it must not empty the clock.
            share.min(left / 2)
        });
        [self.move_time, from_clock].into_iter().flatten().min()
    }
}

fn parse_value<T: FromStr>(name: &str, value: &str) -> Result<T, UgiError> {
    value.parse().map_err(|_| UgiError::BadValue { name: name.into() })
}

fn parse_count(name: &str, value: &str, most: usize) -> Result<usize, UgiError> {
    match value.parse() {
        Ok(count) if (1..=most).contains(&count) => Ok(count),
        _ => Err(UgiError::OutOfRange { name: name.into(), most }),
    }
}

/// A clock that has run out can be reported as negative.
fn parse_millis(name: &str, value: &str) -> Result<Duration, UgiError> {
    let millis: i32 = parse_value(name, value)?;
    Ok(Duration::from_millis(millis.max(0) as u64))
}
