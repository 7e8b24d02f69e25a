//! What a server has asked to be told.

use super::ids::Revision;
use super::language::Language;
use super::place::Place;
use super::time::Day;

/// Where a server's news goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NewsChannel {
    pub place: Place,
    /// That of whoever named it. A language that the server has set comes first.
    pub language: Language,
}

/// A server's latest post of the daily puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DailyPost {
    pub channel: NewsChannel,
    pub day: Day,
    /// Among those who have played in the server.
    pub solvers: u32,
}

impl DailyPost {
    /// Only the count ever changes, and it only rises.
    pub fn revision(self) -> Revision {
        Revision(Revision::FIRST.0 + u64::from(self.solvers))
    }
}
