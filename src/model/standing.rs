//! What results add up to.

use super::level::Level;
use super::rating::Rating;
use super::settings::Season;
use super::time::{Seconds, Timestamp};
use crate::rules::{Outcome, Side};

/// One member's rated record in one season.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    pub games: u32,
    /// How many different people those games were against.
    pub opponents: u32,
    pub last_played: Timestamp,
}

impl Standing {
    pub const GAMES_TO_RANK: u32 = 5;
    pub const OPPONENTS_TO_RANK: u32 = 2;
    /// A member who has been idle for longer is left off the leaderboard.
    pub const ACTIVE_FOR: Seconds = Seconds::days(30);

    pub fn rating_at(&self, now: Timestamp) -> Rating {
        if self.games == 0 { self.rating } else { self.rating.after_idling(now - self.last_played) }
    }

    pub fn is_established(&self) -> bool {
        self.games >= Self::GAMES_TO_RANK && self.opponents >= Self::OPPONENTS_TO_RANK
    }
}

/// How a member stood when a season ended.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PastSeason {
    pub season: Season,
    pub standing: Standing,
    pub rank: Option<u32>,
}

#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    strum::Display,
    strum::EnumString,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Leaderboard {
    #[default]
    Rating,
    Wins,
    WinsThisMonth,
    Razana,
    Puzzles,
}

/// A row of any leaderboard but the ratings. More points come first, and then the lower tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LeaderboardScore {
    pub points: u32,
    pub tie_break: i64,
}

impl LeaderboardScore {
    /// Quick wins are not counted, nor more than a few a day over one opponent, since both can be traded.
    pub const FEWEST_TURNS_FOR_A_WIN: u32 = 10;
    pub const WINS_A_DAY_FROM_ONE: u32 = 3;
}

/// A win over Razana without help.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LevelBeaten {
    pub level: Level,
    /// The winner's own.
    pub turns: u32,
}

impl LevelBeaten {
    /// `length` counts both sides' turns.
    pub fn new(level: Level, length: u32) -> Self {
        Self { level, turns: length.div_ceil(2) }
    }

    pub fn is_better_than(self, other: Self) -> bool {
        self.level > other.level || (self.level == other.level && self.turns < other.turns)
    }
}

/// How a game went for one of its players.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum GameResult {
    Won,
    Drawn,
    Lost,
}

impl GameResult {
    /// Nothing if the game does not count.
    pub fn of(outcome: Outcome, side: Side) -> Option<Self> {
        match outcome.winner {
            _ if !outcome.counts() => None,
            None => Some(Self::Drawn),
            Some(winner) if winner == side => Some(Self::Won),
            Some(_) => Some(Self::Lost),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}

impl Results {
    pub fn games(self) -> u32 {
        self.wins + self.draws + self.losses
    }

    pub fn add(&mut self, result: GameResult) {
        match result {
            GameResult::Won => self.wins += 1,
            GameResult::Drawn => self.draws += 1,
            GameResult::Lost => self.losses += 1,
        }
    }
}

impl FromIterator<GameResult> for Results {
    fn from_iter<I: IntoIterator<Item = GameResult>>(results: I) -> Self {
        let mut sum = Self::default();
        for result in results {
            sum.add(result);
        }
        sum
    }
}
