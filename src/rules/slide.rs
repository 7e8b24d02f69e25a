//! A step on the board: before its kind of capture is chosen, and after.

use super::{Bitboard, Capture, Point, Step};

/// A step, with the stones that it took.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlayedStep {
    pub step: Step,
    pub victims: Bitboard,
}

/// A legal slide, with what each kind of capture would take; both are empty for a paika.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slide {
    pub from: Point,
    pub to: Point,
    pub(super) approach: Bitboard,
    pub(super) withdrawal: Bitboard,
}

impl Slide {
    pub fn victims(&self, capture: Capture) -> Bitboard {
        match capture {
            Capture::Approach => self.approach,
            Capture::Withdrawal => self.withdrawal,
        }
    }

    /// The one step that this slide is, or the two between which the player must choose.
    pub fn steps(&self) -> Vec<PlayedStep> {
        let played = |capture, victims| PlayedStep { step: Step { from: self.from, to: self.to, capture }, victims };
        if self.is_paika() {
            return vec![played(None, Bitboard::EMPTY)];
        }
        let captures = Capture::BOTH.into_iter().map(|capture| played(Some(capture), self.victims(capture)));
        captures.filter(|step| !step.victims.is_empty()).collect()
    }

    pub fn is_paika(&self) -> bool {
        self.approach.is_empty() && self.withdrawal.is_empty()
    }

    /// The same slide, with one kind of capture ruled out.
    pub(super) fn without(self, capture: Capture) -> Self {
        match capture {
            Capture::Approach => Self { approach: Bitboard::EMPTY, ..self },
            Capture::Withdrawal => Self { withdrawal: Bitboard::EMPTY, ..self },
        }
    }
}
