//! What two players agree on before a game.

use super::pace::Pace;
use crate::rules::Rules;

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
