//! The state of play between two turns.

use super::turn_rules::ChainRule;
use super::{Bitboard, BySide, GIVERS_LAST_STONES, Point, Rules, Side, Stones, TurnRules, VelaRole};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub(super) rules: Rules,
    pub(super) stones: Stones,
    /// Turns since the last capture.
    pub(super) quiet_turns: u32,
    /// Turns played by both sides since the start of the game; it gives the side to move.
    pub(super) played: u32,
}

impl Position {
    pub fn start(rules: Rules) -> Self {
        Self::parse(rules, rules.start_fen()).expect("the starting positions are well formed")
    }

    /// Whether it is where a game under its rules begins.
    pub fn is_usual_start(&self) -> bool {
        *self == Self::start(self.rules)
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn stones(&self) -> Stones {
        self.stones
    }

    pub fn side_to_move(&self) -> Side {
        if self.played.is_multiple_of(2) { Side::Light } else { Side::Dark }
    }

    pub fn by_side(&self) -> BySide<Bitboard> {
        BySide::facing(self.side_to_move(), self.stones.mover, self.stones.opponent)
    }

    pub fn owner(&self, point: Point) -> Option<Side> {
        Side::BOTH.into_iter().find(|&side| self.by_side()[side].contains(point))
    }

    /// Turns since the last capture.
    pub fn quiet_turns(&self) -> u32 {
        self.quiet_turns
    }

    /// By both sides, since the start of the game.
    pub fn turns_played(&self) -> u32 {
        self.played
    }

    /// Starts at 1 and rises after the darker side moves.
    pub fn move_number(&self) -> u32 {
        self.played / 2 + 1
    }

    /// The rules of the turn that starts here.
    #[inline]
    pub fn turn_rules(&self) -> TurnRules {
        let usual = TurnRules::usual(self.rules);
        let vela = self.vela_role();
        let is_single_step = vela.is_some() || (self.rules == Rules::Bead && self.move_number() == 1);
        if is_single_step { TurnRules { chain: ChainRule::SingleStep, vela, ..usual } } else { usual }
    }

    /// Nothing unless this is the first phase of a vela.
    #[inline]
    pub fn vela_role(&self) -> Option<VelaRole> {
        if self.rules != Rules::Vela || self.by_side().dark.len() <= GIVERS_LAST_STONES {
            return None;
        }
        Some(match self.side_to_move() {
            Side::Light => VelaRole::Taker,
            Side::Dark => VelaRole::Giver,
        })
    }

    /// How many stones the giver must still give. Nothing unless this is the first phase of a vela.
    pub fn left_to_give(&self) -> Option<u32> {
        self.vela_role().map(|_| self.by_side().dark.len() - GIVERS_LAST_STONES)
    }

    /// The rules for the rest of the game: after its first phase, a vela is a `standard` game.
    #[inline]
    pub fn rules_in_force(&self) -> Rules {
        if self.rules == Rules::Vela && self.vela_role().is_none() { Rules::Standard } else { self.rules }
    }

    /// Whether the mover may capture in this turn.
    #[inline]
    pub fn can_capture(&self) -> bool {
        self.vela_role() != Some(VelaRole::Giver) && !self.stones.capturers(self.rules).is_empty()
    }

    /// Whether the mover has a capture, and may play nothing else.
    #[inline]
    pub fn must_capture(&self) -> bool {
        self.rules.must_capture() && self.can_capture()
    }

    /// A mover who has stones and no legal turn is blocked.
    pub fn has_turn(&self) -> bool {
        if self.vela_role().is_some() { self.perft(1) > 0 } else { self.stones.can_move(self.rules) }
    }

    /// The same stones and mover, with the count towards a draw at zero.
    pub fn without_history(&self) -> Self {
        Self { quiet_turns: 0, ..*self }
    }

    /// The same position of the full board, turned half round and with each side in the other's colour.
    pub(super) fn with_sides_swapped(&self) -> Self {
        let turned = |stones: Bitboard| stones.into_iter().map(Point::opposite).collect();
        let stones = Stones { mover: turned(self.stones.mover), opponent: turned(self.stones.opponent) };
        Self { stones, played: self.played ^ 1, ..*self }
    }

    /// The position after a turn that leaves `next`.
    pub fn after(&self, next: Stones) -> Self {
        let took_nothing = next.mover == self.stones.opponent;
        let quiet_turns = if took_nothing { self.quiet_turns + 1 } else { 0 };
        Self { rules: self.rules, stones: next, quiet_turns, played: self.played + 1 }
    }

    /// What each legal turn leaves, with routes of the same effect merged.
    pub fn effects(&self) -> Vec<Stones> {
        let mut effects = Vec::new();
        self.stones.each_turn(self.turn_rules(), &mut |next| effects.push(next));
        effects.sort_unstable();
        effects.dedup();
        effects
    }

    /// Leaves of the tree of whole turns; every route and early stop counts, and draws are ignored.
    pub fn perft(&self, depth: u32) -> u64 {
        match depth {
            0 => 1,
            1 => self.stones.count_turns(self.turn_rules()),
            _ => {
                let mut leaves = 0;
                self.stones.each_turn(self.turn_rules(), &mut |next| leaves += self.after(next).perft(depth - 1));
                leaves
            }
        }
    }
}
