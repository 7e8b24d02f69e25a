//! Glicko-2 ratings.

use std::fmt;

use skillratings::Outcomes;
use skillratings::glicko2::{self, Glicko2Config, Glicko2Rating};

use super::time::Seconds;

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
    pub fn is_uncertain(self) -> bool {
        self.deviation > PROVISIONAL_DEVIATION
    }

    pub fn after_game(self, opponent: Self, result: Outcomes) -> Self {
        let (own, _) = glicko2::glicko2(&self.into(), &opponent.into(), &result, &Glicko2Config::new());
        own.into()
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

    pub fn after_idling(self, idle: Seconds) -> Self {
        let mut rating = self.into();
        for _ in 0..idle.0 / RATING_PERIOD.0 {
            rating = glicko2::decay_deviation(&rating);
        }
        rating.into()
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
        write!(f, "{:.0}{}", self.value, if self.is_uncertain() { "?" } else { "" })
    }
}

/// Why a game moves a rating less than Glicko-2 would. Both limits are there because wins can be traded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Damping {
    /// The rated games of the same two players in the 24 hours before. Each halves the change.
    pub repeats: u32,
    /// Whether [`Damping::MOST_FROM_ONE_OPPONENT`] cuts the change short.
    pub capped: bool,
}

impl Damping {
    /// The most that one opponent can move a rating in a season, net of what they took back. It is a
    /// little more than a first win brings, so a friend who loses on purpose is soon used up.
    pub const MOST_FROM_ONE_OPPONENT: u32 = 200;
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct RatingChange {
    pub before: Rating,
    pub after: Rating,
    pub damping: Damping,
}

impl RatingChange {
    pub fn gain(self) -> f64 {
        self.after.value - self.before.value
    }

    /// The reverse of [`Self::undone_in`].
    pub fn redone_in(self, rating: Rating) -> Rating {
        if rating == self.before { self.after } else { Rating { value: rating.value + self.gain(), ..rating } }
    }

    /// `rating` without this change: exactly as it was if no game has followed, else less the points.
    pub fn undone_in(self, rating: Rating) -> Rating {
        if rating == self.after { self.before } else { Rating { value: rating.value - self.gain(), ..rating } }
    }
}
