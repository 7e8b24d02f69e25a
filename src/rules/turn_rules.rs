//! The rules as they apply to one turn.

use super::{Bitboard, Rules, VelaRole};

/// All that a generator needs to know besides the stones. It depends on the position as well as on
/// the rule set, since a rule set can have phases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnRules {
    /// The points of the board.
    pub(super) area: Bitboard,
    /// Whether a paika is illegal while there is a capture.
    pub(super) must_capture: bool,
    pub(super) chain: ChainRule,
    pub(super) vela: Option<VelaRole>,
}

/// How a stone may go on after a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ChainRule {
    /// It may not.
    SingleStep,
    /// In any direction but that of the step just before.
    ChangeDirection,
    /// With the other kind of capture, in any direction.
    AlternateCaptures,
}

impl TurnRules {
    /// The rules of every turn of a `standard` game, for callers that have stones but no position.
    pub const STANDARD: Self = Self::usual(Rules::Standard);

    /// The rules of a turn once the game's special first turns, if it has any, are over.
    #[inline]
    pub const fn usual(rules: Rules) -> Self {
        let chain = match rules {
            Rules::Standard | Rules::Dimy | Rules::Vela => ChainRule::ChangeDirection,
            Rules::Bead => ChainRule::AlternateCaptures,
        };
        Self { area: rules.area(), must_capture: rules.must_capture(), chain, vela: None }
    }
}
