//! The shipped puzzles.

use std::fmt;
use std::sync::LazyLock;

use crate::rules::{Chain, Game, Position, Rules};

/// What is special about a solution.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// A paika that forces the opponent to capture.
    Sacrifice,
    /// Any other paika.
    QuietTrap,
    StopEarly,
    SmallerCapture,
    BiggestCapture,
}

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr,
)]
#[strum(serialize_all = "lowercase")]
pub enum Goal {
    Win,
    Hold,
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
            lines
                .map(|line| Puzzle::parse(line).expect("the shipped puzzles are well formed"))
                .collect()
        });
        &ALL
    }

    fn parse(line: &str) -> Option<Self> {
        let [position, turns, goal, theme, rating] = line.split('\t').collect::<Vec<_>>()[..]
        else {
            return None;
        };
        let line =
            Game::restore(Position::parse(Rules::Standard, position).ok()?, turns, "").ok()?;
        line.turns().first()?;
        Some(Self {
            line,
            goal: goal.parse().ok()?,
            theme: theme.parse().ok()?,
            rating: rating.parse().ok()?,
        })
    }

    pub fn solution(&self) -> &Chain {
        &self.line.turns()[0]
    }
}

/// One line of the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "{}\t{}\t{}\t{}\t{}",
            self.line.start(),
            self.line.transcript(),
            self.goal,
            self.theme,
            self.rating
        )
    }
}
