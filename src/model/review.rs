//! A finished game that Razana has gone through.

use super::chances::Grade;
use super::colour::Colour;
use super::level::Level;
use crate::rules::{BySide, Game, Record, Side};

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
    /// The turn and what punishes it. In a review from before database schema 5, each line is its first turn alone.
    pub played: Game,
    /// The better turn and what it leads to.
    pub better: Game,
    /// The player's chances with the better turn, in percent.
    pub with_best: u8,
    pub as_played: u8,
    /// Whether the endgame tables give both figures exactly.
    pub proved: bool,
}

/// One of a turning point's two lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Variation {
    Played,
    Better,
}

impl TurningPoint {
    pub fn line(&self, variation: Variation) -> &Game {
        match variation {
            Variation::Played => &self.played,
            Variation::Better => &self.better,
        }
    }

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
    /// One for each turn. A review from before database schema 5 has none.
    pub grades: Vec<Grade>,
    /// The reviewer's own first.
    pub turning_points: Vec<TurningPoint>,
}

impl Review {
    /// Of a game that nobody here is known to have played.
    pub fn of(record: Record) -> Self {
        Self {
            record,
            colours: Colour::CLASSIC,
            side: None,
            level: None,
            grades: Vec::new(),
            turning_points: Vec::new(),
        }
    }

    /// The side at the bottom of the pictures.
    pub fn bottom(&self) -> Side {
        self.side.unwrap_or(Side::Light)
    }

    pub fn mover_at(&self, turn: usize) -> Option<Side> {
        Some(self.record.game.turns().get(turn)?.start().side_to_move())
    }

    /// The index of the reviewer's costliest turning point or, if they did not play, of anybody's.
    pub fn worst(&self) -> Option<usize> {
        let points = &self.turning_points;
        let is_own = |index: &usize| self.side.is_none() || self.side == self.mover_at(points[*index].turn);
        (0..points.len()).filter(is_own).max_by_key(|&index| points[index].loss())
    }
}
