//! Moments and spans, to the second.

use std::fmt;
use std::num::ParseIntError;
use std::ops::{Add, Sub};
use std::str::FromStr;
use std::time::Duration;

/// Seconds since the Unix epoch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Timestamp(pub i64);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Seconds(pub i64);

/// Days since the Unix epoch, in UTC.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(pub i64);

impl Day {
    pub fn start(self) -> Timestamp {
        Timestamp::default() + Seconds::days(self.0)
    }

    /// As PGN writes it: `2027.01.15`.
    pub fn dotted(self) -> String {
        jiff::Timestamp::from_second(self.start().0).unwrap_or_default().strftime("%Y.%m.%d").to_string()
    }

    pub fn next(self) -> Self {
        Self(self.0 + 1)
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Day {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        text.parse().map(Self)
    }
}

impl Seconds {
    pub const fn minutes(count: i64) -> Self {
        Self(60 * count)
    }

    pub const fn hours(count: i64) -> Self {
        Self::minutes(60 * count)
    }

    pub const fn days(count: i64) -> Self {
        Self::hours(24 * count)
    }

    /// Rounded up.
    pub fn at_least(span: Duration) -> Self {
        Self(span.as_secs_f64().ceil() as i64)
    }

    /// A negative span is none.
    pub const fn duration(self) -> Duration {
        Duration::from_secs(if self.0 > 0 { self.0 as u64 } else { 0 })
    }
}

impl Timestamp {
    pub fn now() -> Self {
        Self(jiff::Timestamp::now().as_second())
    }

    pub fn day(self) -> Day {
        Day(self.0.div_euclid(Seconds::days(1).0))
    }

    /// In UTC.
    pub fn start_of_month(self) -> Self {
        let moment = jiff::Timestamp::from_second(self.0).unwrap_or_default();
        let day_of_month = jiff::tz::Offset::UTC.to_datetime(moment).day();
        self.day().start() - Seconds::days(i64::from(day_of_month) - 1)
    }
}

impl Add for Seconds {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0 + other.0)
    }
}

impl Add<Seconds> for Timestamp {
    type Output = Self;

    fn add(self, span: Seconds) -> Self {
        Self(self.0 + span.0)
    }
}

impl Sub<Seconds> for Timestamp {
    type Output = Self;

    fn sub(self, span: Seconds) -> Self {
        Self(self.0 - span.0)
    }
}

impl Sub for Timestamp {
    type Output = Seconds;

    fn sub(self, earlier: Self) -> Seconds {
        Seconds(self.0 - earlier.0)
    }
}
