//! The lines of the Universal Game Interface.

use std::str::FromStr;
use std::time::Duration;

use crate::model::Level;
use crate::rules::{BySide, Rules, Side};

pub const MAX_THREADS: usize = 256;
pub const MAX_HASH_MEBIBYTES: usize = 4096;

#[derive(Debug, PartialEq, Eq)]
pub enum Command {
    Ugi,
    IsReady,
    NewGame,
    Set(Setting),
    /// Without a `fen`, the starting position.
    Position {
        fen: Option<String>,
        turns: String,
    },
    Go(Go),
    Query(Query),
    Stop,
    Quit,
}

#[derive(Debug, PartialEq, Eq)]
pub enum Setting {
    Threads(usize),
    Hash(usize),
    Level(Level),
    Rules(Rules),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Query {
    P1Turn,
    GameOver,
    Result,
}

#[derive(Debug, Default, PartialEq, Eq)]
pub struct Go {
    pub depth: Option<u32>,
    pub nodes: Option<u64>,
    pub infinite: bool,
    move_time: Option<Duration>,
    clocks: BySide<Option<Duration>>,
    increments: BySide<Duration>,
}

impl Go {
    /// How long `side` should think.
    pub fn time(&self, side: Side) -> Option<Duration> {
        let share = self.clocks[side].map(|left| (left / 25 + self.increments[side] * 3 / 4).min(left / 2));
        self.move_time.into_iter().chain(share).min()
    }
}

fn value<T: FromStr>(name: &str, word: Option<&str>) -> Result<T, String> {
    word.and_then(|word| word.parse().ok()).ok_or_else(|| format!("{name} has a missing or bad value"))
}

fn up_to(most: usize, name: &str, word: &str) -> Result<usize, String> {
    word.parse().ok().filter(|count| (1..=most).contains(count)).ok_or_else(|| format!("{name} is from 1 to {most}"))
}

fn parse_go(words: &[&str]) -> Result<Go, String> {
    let (mut go, mut words) = (Go::default(), words.iter().copied());
    while let Some(name) = words.next() {
        // A clock that has run out can be reported as negative.
        let mut time = || value::<i32>(name, words.next()).map(|millis| Duration::from_millis(millis.max(0) as u64));
        match name {
            "movetime" => go.move_time = Some(time()?),
            "p1time" => go.clocks.light = Some(time()?),
            "p2time" => go.clocks.dark = Some(time()?),
            "p1inc" => go.increments.light = time()?,
            "p2inc" => go.increments.dark = time()?,
            "depth" => go.depth = Some(value(name, words.next())?),
            "nodes" => go.nodes = Some(value(name, words.next())?),
            "infinite" => go.infinite = true,
            _ => {
                return Err("go takes movetime, p1time, p2time, p1inc, p2inc, depth, nodes or infinite".into());
            }
        }
    }
    Ok(go)
}

impl FromStr for Command {
    type Err = String;

    fn from_str(line: &str) -> Result<Self, String> {
        let line = line.to_ascii_lowercase();
        let words: Vec<_> = line.split_whitespace().collect();
        let moves_at = words.iter().position(|&word| word == "moves").unwrap_or(words.len());
        let turns = words.get(moves_at + 1..).unwrap_or_default().join(" ");
        Ok(match words[..moves_at] {
            ["ugi"] => Self::Ugi,
            ["isready"] => Self::IsReady,
            ["uginewgame"] => Self::NewGame,
            ["setoption", "name", name, "value", word] => Self::Set(match name {
                "threads" => Setting::Threads(up_to(MAX_THREADS, name, word)?),
                "hash" => Setting::Hash(up_to(MAX_HASH_MEBIBYTES, name, word)?),
                "level" => Setting::Level(value(name, Some(word))?),
                "rules" => Setting::Rules(value(name, Some(word))?),
                _ => return Err("the options are Threads, Hash, Level and Rules".into()),
            }),
            ["position", "startpos"] => Self::Position { fen: None, turns },
            ["position", "fen", ref fen @ ..] => Self::Position { fen: Some(fen.join(" ")), turns },
            ["go", ref limits @ ..] => Self::Go(parse_go(limits)?),
            ["query", query] => Self::Query(value("query", Some(query))?),
            ["stop"] => Self::Stop,
            ["quit"] => Self::Quit,
            _ => return Err("not a UGI command".into()),
        })
    }
}

#[test]
fn fuzz_ugi() {
    let examples = [
        "position fen B8/9/9/4W4/9 w 0 30 moves e2-d2 a5-b5",
        "position startpos moves e2-e3A",
        "go p1time 1000 p2time 1000 p1inc 10 p2inc 10",
        "go movetime 5 depth 3 nodes 100 infinite",
        "setoption name Hash value 16",
        "setoption name Rules value dimy",
        "query p1turn",
    ];
    crate::fuzz::run(&examples, |line| {
        match line.parse() {
            Ok(Command::Go(go)) => {
                assert!(go.clocks.light.is_none() || go.time(Side::Light) <= go.clocks.light)
            }
            Ok(Command::Position { fen, turns }) => {
                return super::game_from(Rules::Standard, fen, &turns).is_ok();
            }
            Ok(Command::Set(Setting::Hash(mebibytes))) => {
                assert!((1..=MAX_HASH_MEBIBYTES).contains(&mebibytes))
            }
            Ok(_) => {}
            Err(_) => return false,
        }
        true
    });
}
