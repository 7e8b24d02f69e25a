//! Time for each turn.

use super::time::Seconds;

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

    /// A fast challenge expires soon, so that its clock does not start when the challenger has long gone.
    pub fn challenge_lasts(self) -> Seconds {
        self.per_turn().clamp(Seconds::minutes(10), Seconds::days(1))
    }

    /// A player is reminded when this much of their time is left.
    pub fn reminder_before(self) -> Seconds {
        Seconds(self.per_turn().0 / 4)
    }
}
