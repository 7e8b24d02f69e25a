//! An offer of a game.

use super::{ChallengeId, Colour, Member, Pace, Place, Timestamp};
use crate::rules::Rules;

/// What two players agree on before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub rated: bool,
    pub pace: Pace,
}

impl Terms {
    pub fn casual(rules: Rules) -> Self {
        Self { rules, rated: false, pace: Pace::default() }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub challenger: Member,
    /// Without one, anyone may accept.
    pub opponent: Option<Member>,
    pub colour: Option<Colour>,
    /// Fixed in a rematch; otherwise the opponent chooses.
    pub opponent_colour: Option<Colour>,
    pub terms: Terms,
    pub expires_at: Timestamp,
}
