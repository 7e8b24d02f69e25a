//! The shipped puzzles.

use std::fmt;
use std::ops::Range;
use std::sync::LazyLock;

use crate::rules::{Chain, Game, Position, Rules};

/// The places of those that ask for one turn, whose gain may lie too far off to see.
const RETIRED: Range<usize> = 0..1040;

/// What is special about a solution.
#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Theme {
    /// A paika that leaves the opponent a capture, which is compulsory, and then wins more back.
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

/// What the solver's latest turn is, by the puzzle's own line.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Attempt<'a> {
    Solved,
    /// There is more to find, after this reply.
    Right(&'a Chain),
    /// The solution's chain, ended too soon.
    StoppedShort,
    Other,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Puzzle {
    /// The solver's turns and the replies, until the gain is there to see. A retired puzzle has one turn to find, and
    /// then how best play goes on.
    pub line: Game,
    pub goal: Goal,
    pub theme: Theme,
    /// An estimate, from which each bot's own solvers move it.
    pub rating: u32,
    /// It is set to nobody any more, but an open board can be finished.
    pub is_retired: bool,
}

impl Puzzle {
    /// The most turns that a solver has to find.
    pub const MOST_TURNS: usize = 3;

    /// Stored attempts name a puzzle by its place here, so the file may only grow at its end.
    pub fn all() -> &'static [Self] {
        static ALL: LazyLock<Vec<Puzzle>> = LazyLock::new(|| {
            let read = |(number, line)| Puzzle {
                is_retired: RETIRED.contains(&number),
                ..Puzzle::parse(line).expect("the shipped puzzles are well formed")
            };
            include_str!("../../assets/puzzles.tsv").lines().enumerate().map(read).collect()
        });
        &ALL
    }

    /// Those that are not retired, each with its place.
    pub fn current() -> impl Iterator<Item = (usize, &'static Self)> {
        Self::all().iter().enumerate().filter(|(_, puzzle)| !puzzle.is_retired)
    }

    pub fn parse(line: &str) -> Option<Self> {
        let [position, turns, goal, theme, rating] = line.split('\t').collect::<Vec<_>>()[..] else {
            return None;
        };
        let line = Game::restore(Position::parse(Rules::Standard, position).ok()?, turns, "").ok()?;
        if line.turns().is_empty() {
            return None;
        }
        let rating = rating.parse().ok()?;
        Some(Self { line, goal: goal.parse().ok()?, theme: theme.parse().ok()?, rating, is_retired: false })
    }

    /// The turns to find, with the replies between them.
    pub fn solution(&self) -> &[Chain] {
        if self.is_retired { &self.line.turns()[..1] } else { self.line.turns() }
    }

    /// `played` ends with the solver's turn. Only what that leaves matters, so any route to the same position is right.
    pub fn attempt(&self, played: &Game) -> Attempt<'_> {
        let index = played.turns().len() - 1;
        let Some(wanted) = self.solution().get(index).filter(|_| !played.is_won_by_starter()) else {
            return Attempt::Solved;
        };
        match wanted.prefixes().find(|prefix| prefix.end().stones() == played.position().stones()) {
            Some(prefix) if prefix == *wanted => self.solution().get(index + 1).map_or(Attempt::Solved, Attempt::Right),
            Some(_) => Attempt::StoppedShort,
            None => Attempt::Other,
        }
    }
}

/// One line of the file.
impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { line, goal, theme, rating, .. } = self;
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
    let puzzle = Puzzle { line, goal: Goal::Win, theme: Theme::LongChain, rating: 1000, is_retired: false };
    assert_eq!(puzzle.attempt(&other), Attempt::Solved);
}

#[test]
fn the_released_puzzles_keep_their_places() {
    let released: String = include_str!("../../assets/puzzles.tsv").split_inclusive('\n').take(1040).collect();
    assert_eq!(crc32fast::hash(released.as_bytes()), 0xA69F_44EA);
}
