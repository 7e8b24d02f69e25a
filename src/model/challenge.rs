//! An offer of a game.

use super::{ChallengeId, Colour, Member, Place};
use crate::rules::Rules;

/// What two players agree on before a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Terms {
    pub rules: Rules,
    pub rated: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Challenge {
    pub id: ChallengeId,
    pub place: Place,
    pub challenger: Member,
    /// Without one, anyone may accept.
    pub opponent: Option<Member>,
    pub colour: Option<Colour>,
    pub terms: Terms,
}
