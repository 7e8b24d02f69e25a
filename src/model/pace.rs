//! Time for each turn.

use super::{Seconds, Timestamp};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum Pace {
    #[strum(serialize = "2m")]
    TwoMinutes,
    #[strum(serialize = "10m")]
    TenMinutes,
    #[default]
    #[strum(serialize = "1d")]
    OneDay,
    #[strum(serialize = "3d")]
    ThreeDays,
}

impl Pace {
    pub fn per_turn(self) -> Seconds {
        match self {
            Self::TwoMinutes => Seconds::minutes(2),
            Self::TenMinutes => Seconds::minutes(10),
            Self::OneDay => Seconds::days(1),
            Self::ThreeDays => Seconds::days(3),
        }
    }

    /// A fast challenge lapses soon, lest its clock start when the challenger has long gone.
    pub fn challenge_lasts(self) -> Seconds {
        self.per_turn().clamp(Seconds::minutes(10), Seconds::days(1))
    }

    /// The clock of a turn that begins `now`, with a reminder when a quarter is left.
    pub fn clock(self, now: Timestamp) -> Clock {
        let deadline = now + self.per_turn();
        Clock { deadline, reminder: Some(deadline - Seconds(self.per_turn().0 / 4)) }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Clock {
    pub deadline: Timestamp,
    /// Cleared once it has been given.
    pub reminder: Option<Timestamp>,
}
