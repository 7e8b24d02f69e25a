//! Glicko-2 ratings.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use super::{Seconds, Timestamp};

const PROVISIONAL_DEVIATION: f64 = 110.0;
/// Each such span without a game makes a rating a little less certain.
const RATING_PERIOD: Seconds = Seconds::days(7);

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub value: f64,
    pub deviation: f64,
    pub volatility: f64,
}

impl Default for Rating {
    fn default() -> Self {
        Glicko2Rating::new().into()
    }
}

impl Rating {
    pub fn after_game(self, opponent: Self, result: Outcomes) -> Self {
        glicko2::glicko2(&self.into(), &opponent.into(), &result, &Glicko2Config::new()).0.into()
    }

    /// A share of the way to `full`, for a game that counts for less than a whole one.
    pub fn toward(self, full: Self, share: f64) -> Self {
        let partly = |from: f64, to: f64| from + (to - from) * share;
        Self {
            value: partly(self.value, full.value),
            deviation: partly(self.deviation, full.deviation),
            volatility: partly(self.volatility, full.volatility),
        }
    }

    fn after_idling(self, idle: Seconds) -> Self {
        (0..idle.0 / RATING_PERIOD.0).fold(self.into(), |rating, _| glicko2::decay_deviation(&rating)).into()
    }
}

impl From<Glicko2Rating> for Rating {
    fn from(Glicko2Rating { rating, deviation, volatility }: Glicko2Rating) -> Self {
        Self { value: rating, deviation, volatility }
    }
}

impl From<Rating> for Glicko2Rating {
    fn from(Rating { value, deviation, volatility }: Rating) -> Self {
        Self { rating: value, deviation, volatility }
    }
}

/// `1500`, or `1500?` while it is uncertain.
impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.0}{}", self.value, if self.deviation > PROVISIONAL_DEVIATION { "?" } else { "" })
    }
}

/// One member's rated record.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Standing {
    pub rating: Rating,
    pub games: u32,
    pub opponents: u32,
    pub last_played: Timestamp,
}

impl Standing {
    pub const GAMES_TO_RANK: u32 = 5;
    pub const OPPONENTS_TO_RANK: u32 = 2;
    pub const ACTIVE_FOR: Seconds = Seconds::days(30);

    pub fn rating_at(&self, now: Timestamp) -> Rating {
        if self.games == 0 { self.rating } else { self.rating.after_idling(now - self.last_played) }
    }

    pub fn is_established(&self) -> bool {
        self.games >= Self::GAMES_TO_RANK && self.opponents >= Self::OPPONENTS_TO_RANK
    }
}

/// The leaderboards.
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
pub enum Table {
    #[default]
    Rating,
    Wins,
    WinsThisMonth,
    Razana,
    Puzzles,
}

/// A place in a table other than the ratings: more points come first, then the lower tie-break.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Merit {
    pub points: u32,
    pub tie_break: i64,
}

/// Results from one player's point of view.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Results {
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
}
