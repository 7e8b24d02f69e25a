//! The numbers that name things, and those that tie a button to what it was made for.

use std::fmt;
use std::num::ParseIntError;
use std::str::FromStr;

macro_rules! ids {
    ($($(#[$doc:meta])* $name:ident),* $(,)?) => {$(
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash, serde::Serialize, serde::Deserialize)]
        pub struct $name(pub u64);

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl FromStr for $name {
            type Err = ParseIntError;

            fn from_str(text: &str) -> Result<Self, Self::Err> {
                text.parse().map(Self)
            }
        }
    )*};
}

// Given by Discord.
ids! { UserId, ChannelId, MessageId, ServerId, RoleId }

// Given by the database.
ids! {
    PersonId,
    MemberId,
    GameId,
    MatchId,
    ThreadId,
    TournamentId,
    ChallengeId,
    ExerciseId,
    ReviewId,
    LineId,
    AnalysisId,
    ProgressLineId,
    NoticeId,
    DailyPostId,
    RemovalId,
    /// Whom a member counts as for the limits on ratings and wins. It is the number of their own
    /// membership or, if they deleted their data and came back, that of their first.
    OpponentId,
}

ids! {
    /// Rises with every change to a board. A button names the revision that it was made for.
    Revision,
    /// A random number that a row keeps for life. After a backup is restored, ids are given out a second
    /// time, and the stamp tells the new row from the one that an old button meant.
    Stamp,
}

impl Revision {
    /// No later than any that has been shown.
    pub const FIRST: Self = Self(1);
    /// Later than any that is ever reached.
    pub const NEVER: Self = Self(i64::MAX as u64);

    /// The step is random so that a game that is replayed from a backup does not meet its old revisions again.
    pub fn next(self, rng: &mut fastrand::Rng) -> Self {
        Self(self.0 + rng.u64(1..=1 << 16))
    }
}

impl Stamp {
    /// The stamp of every row from before database schema 4, and of the buttons that were posted for it.
    pub const NONE: Self = Self(0);

    pub fn random(rng: &mut fastrand::Rng) -> Self {
        Self(rng.u64(1..=u32::MAX.into()))
    }
}

/// An id as a button holds it: `12.483920`, or `12` with no stamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stamped<Id> {
    pub id: Id,
    pub stamp: Stamp,
}

impl<Id: fmt::Display> fmt::Display for Stamped<Id> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.stamp == Stamp::NONE { self.id.fmt(f) } else { write!(f, "{}.{}", self.id, self.stamp) }
    }
}

impl<Id: FromStr<Err = ParseIntError>> FromStr for Stamped<Id> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        match text.split_once('.') {
            Some((id, stamp)) => Ok(Self { id: id.parse()?, stamp: stamp.parse()? }),
            None => Ok(Self { id: text.parse()?, stamp: Stamp::NONE }),
        }
    }
}
