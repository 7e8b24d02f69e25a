//! The shipped puzzles.

use std::fmt;
use std::sync::LazyLock;

use crate::rules::{Chain, Game, Position, Rules, Stones};

/// What is special about a solution.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// A paika that forces the opponent to capture, and wins back more.
    Bait,
    /// A paika that threatens two captures of different stones. No reply stops both.
    DoubleThreat,
    /// A paika that threatens nothing, but leaves the opponent only steps that lose a stone.
    Blockade,
    /// Any other paika that offers no capture.
    QuietTrap,
    /// A chain of four steps or more.
    LongChain,
    /// A chain that could have gone on.
    StopEarly,
    /// Few stones are left, and the line takes the opponent's last.
    WonEnding,
    /// Only retired puzzles have this theme and the next two. It is a bait that need not be won back soon.
    Sacrifice,
    SmallerCapture,
    BiggestCapture,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Win,
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt {
    Solved,
    /// The solution's chain, ended too soon.
    StoppedShort,
    Wrong,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solution, and then how best play goes on.
    pub line: Game,
    pub goal: Goal,
    pub theme: Theme,
    pub rating: u32,
}

impl Puzzle {
    /// Stored attempts name a puzzle by its place here, so the file may only grow at its end.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let lines = include_str!("../../assets/puzzles.tsv").lines();
            lines.map(|line| Puzzle::parse(line).expect("the shipped puzzles are well formed")).collect()
        });
        &ALL
    }

    pub fn parse(line: &str) -> Option<Self> {
        let [position, turns, goal, theme, rating] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let line = Game::restore(Position::parse(Rules::Standard, position).ok()?, turns, "").ok()?;
        if line.turns().is_empty() {
            return None;
        }
        Some(Self { line, goal: goal.parse().ok()?, theme: theme.parse().ok()?, rating: rating.parse().ok()? })
    }

    /// The most turns that a solver has to find.
    pub const MOST_TURNS: usize = 3;

    /// Only what a turn leaves matters, so any route to the solution's position solves it.
    pub fn attempt(&self, reached: Stones) -> Attempt {
        match self.solution().prefixes().find(|prefix| prefix.end().stones() == reached) {
            Some(prefix) if prefix == *self.solution() => Attempt::Solved,
            Some(_) => Attempt::StoppedShort,
            None => Attempt::Wrong,
        }
    }

    pub fn solution(&self) -> &Chain {
        &self.line.turns()[0]
    }
}

/// One line of the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, goal, theme, rating } = self;
        write!(f, "{}\t{}\t{goal}\t{theme}\t{rating}", line.start(), line.transcript())
    }
}

#[test]
fn another_route_to_the_same_position_solves_a_puzzle() {
    let crowded = Position::parse(Rules::Standard, "BWBBB1BBB/B1WBBB1BB/1B3B2B/W1B3B2/BWBBB1BBB w").unwrap();
    let mut turns = crowded.turns();
    turns.sort_by_key(|(_, next)| *next);
    let routes = turns.windows(2).find(|pair| pair[0].1 == pair[1].1).unwrap();
    let [line, other] = [0, 1].map(|route| Game::restore(crowded, &routes[route].0.to_string(), "").unwrap());
    let puzzle = Puzzle { line, goal: Goal::Win, theme: Theme::BiggestCapture, rating: 1000 };
    assert_eq!(puzzle.attempt(other.position().stones()), Attempt::Solved);
}
