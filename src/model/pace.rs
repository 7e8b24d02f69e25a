//! How much time the players have.

use super::time::Seconds;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr, strum::VariantArray)]
pub enum Pace {
    #[strum(serialize = "5+5")]
    FivePlusFive,
    #[strum(serialize = "15+10")]
    FifteenPlusTen,
    #[strum(serialize = "2m")]
    TwoMinutes,
    #[strum(serialize = "10m")]
    TenMinutes,
    #[strum(serialize = "1h")]
    OneHour,
    #[strum(serialize = "8h")]
    EightHours,
    #[default]
    #[strum(serialize = "1d")]
    OneDay,
    #[strum(serialize = "3d")]
    ThreeDays,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TimeControl {
    /// What is not used is lost.
    PerTurn(Seconds),
    /// For the whole game, with `increment` added after each turn.
    Bank { initial: Seconds, increment: Seconds },
}

impl Pace {
    pub fn control(self) -> TimeControl {
        match self {
            Self::FivePlusFive => TimeControl::Bank { initial: Seconds::minutes(5), increment: Seconds(5) },
            Self::FifteenPlusTen => TimeControl::Bank { initial: Seconds::minutes(15), increment: Seconds(10) },
            Self::TwoMinutes => TimeControl::PerTurn(Seconds::minutes(2)),
            Self::TenMinutes => TimeControl::PerTurn(Seconds::minutes(10)),
            Self::OneHour => TimeControl::PerTurn(Seconds::hours(1)),
            Self::EightHours => TimeControl::PerTurn(Seconds::hours(8)),
            Self::OneDay => TimeControl::PerTurn(Seconds::days(1)),
            Self::ThreeDays => TimeControl::PerTurn(Seconds::days(3)),
        }
    }

    pub fn for_first_turn(self) -> Seconds {
        match self.control() {
            TimeControl::PerTurn(time) | TimeControl::Bank { initial: time, .. } => time,
        }
    }

    /// Whether the players are not expected to stay at the board.
    pub fn is_slow(self) -> bool {
        self.for_first_turn() >= Seconds::hours(1)
    }

    /// A fast challenge expires soon, so that its clock does not start when the challenger has long gone.
    pub fn challenge_lasts(self) -> Seconds {
        self.for_first_turn().clamp(Seconds::minutes(10), Seconds::days(1))
    }

    /// For how long somebody who has asked for a match's next game is taken to be there. Unless a turn is long enough
    /// to sleep through, that is only minutes.
    pub fn readiness_lasts(self) -> Seconds {
        if self.for_first_turn() >= Seconds::hours(8) { self.challenge_lasts() } else { Seconds::minutes(10) }
    }

    /// A player is reminded when this much of their time is left. A bank could fall that low in every turn.
    pub fn reminder_before(self) -> Option<Seconds> {
        match self.control() {
            TimeControl::PerTurn(time) => Some(Seconds(time.0 / 4)),
            TimeControl::Bank { .. } => None,
        }
    }
}
