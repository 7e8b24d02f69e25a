//! A finished game that Razana has gone through.

use super::colour::Colour;
use super::level::Level;
use crate::rules::{BySide, Record, Side};

/// How bad a turn was.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Slip {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Slip {
    /// `loss` is in percentage points of winning chances. The bounds are those of Lichess.
    pub fn of(loss: f64) -> Option<Self> {
        match loss {
            15.0.. => Some(Self::Blunder),
            10.0.. => Some(Self::Mistake),
            5.0.. => Some(Self::Inaccuracy),
            _ => None,
        }
    }
}

/// A turn that cost its player much.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The turn's index in the game.
    pub turn: usize,
    /// The better turn, in canonical form.
    pub better: String,
    /// The player's chances with the better turn, in percent.
    pub with_best: u8,
    pub as_played: u8,
    /// Whether the endgame tables give both figures exactly.
    pub proved: bool,
}

impl TurningPoint {
    /// In percentage points.
    pub fn loss(&self) -> u8 {
        self.with_best.saturating_sub(self.as_played)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Review {
    pub record: Record,
    pub colours: BySide<Colour>,
    /// The reviewer's side, if they played.
    pub side: Option<Side>,
    /// Razana's level, if she played.
    pub level: Option<Level>,
    /// In the order of play.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// Of a game that nobody here is known to have played.
    pub fn of(record: Record) -> Self {
        Self { record, colours: Colour::CLASSIC, side: None, level: None, turning_points: Vec::new() }
    }

    /// The side at the bottom of the pictures.
    pub fn bottom(&self) -> Side {
        self.side.unwrap_or(Side::Light)
    }

    pub fn mover_at(&self, turn: usize) -> Option<Side> {
        Some(self.record.game.turns().get(turn)?.start().side_to_move())
    }

    /// The reviewer's costliest turn or, if they did not play, anybody's.
    pub fn worst(&self) -> Option<&TurningPoint> {
        let is_own = |point: &&TurningPoint| self.side.is_none() || self.side == self.mover_at(point.turn);
        self.turning_points.iter().filter(is_own).max_by_key(|point| point.loss())
    }
}
