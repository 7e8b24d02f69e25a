//! The rules as they apply to one turn.

use super::{Bitboard, Position, Rules};

/// All that a generator needs to know besides the stones. It depends on the position as well as on
/// the rule set, since a rule set can have phases.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct TurnRules {
    /// The points of the board.
    pub(super) area: Bitboard,
    /// Whether a paika is illegal while there is a capture.
    pub(super) must_capture: bool,
    pub(super) chain: ChainRule,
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
    pub const STANDARD: Self = Self::new(Rules::Standard, ChainRule::ChangeDirection);

    const fn new(rules: Rules, chain: ChainRule) -> Self {
        Self { area: rules.area(), must_capture: rules.must_capture(), chain }
    }
}

impl Position {
    /// The rules of the turn that starts here.
    #[inline]
    pub fn turn_rules(&self) -> TurnRules {
        let chain = match self.rules {
            Rules::Standard | Rules::Dimy => ChainRule::ChangeDirection,
            Rules::Bead if self.move_number() == 1 => ChainRule::SingleStep,
            Rules::Bead => ChainRule::AlternateCaptures,
        };
        TurnRules::new(self.rules, chain)
    }
}
