//! How a game ended.

use super::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Ending {
    NoStones,
    /// The loser has stones, but no legal turn.
    Blocked,
    Repetition,
    /// Drawn after [`QUIET_TURN_LIMIT`](super::QUIET_TURN_LIMIT) turns without a capture.
    NoCaptures,
    Resignation,
    Timeout,
    Agreement,
    /// Left unfinished against Razana; it counts for nothing.
    Abandoned,
    /// Ended without a result.
    Void,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Outcome {
    /// Nobody, in a draw or a game that does not count.
    pub winner: Option<Side>,
    pub ending: Ending,
}

impl Outcome {
    pub fn won(winner: Side, ending: Ending) -> Self {
        Self { winner: Some(winner), ending }
    }

    /// Whether it is a result at all.
    pub fn counts(self) -> bool {
        !matches!(self.ending, Ending::Void | Ending::Abandoned)
    }

    pub fn undecided(ending: Ending) -> Self {
        Self { winner: None, ending }
    }
}
