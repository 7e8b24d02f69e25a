//! Lessons, puzzles and reviews in progress.

use super::{ChannelId, Colour, ExerciseId, Level, Play, Rating, Revision, Timestamp};
use crate::rules::{BySide, Record, Side};

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    Lesson,
    Puzzle,
}

/// A private board. A member has at most one for each course.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    pub id: ExerciseId,
    pub course: Course,
    /// The lesson's stage, or the puzzle's place in the collection.
    pub number: usize,
    /// Where `/move` reaches it.
    pub channel: ChannelId,
    pub play: Play,
    pub revision: Revision,
    /// The day whose puzzle this is, if any.
    pub daily: Option<i64>,
    pub touched_at: Timestamp,
}

impl Exercise {
    /// A solved stage stays on the board until the player asks for the next.
    pub fn awaits_turn(&self) -> bool {
        self.play.game.turns().is_empty()
    }
}

/// One member's record at puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Solver {
    pub rating: Rating,
    pub streak: u32,
    /// The latest days whose puzzle they solved, and finished either way.
    pub solved_day: i64,
    pub finished_day: i64,
}

/// A turn that cost its player much. Chances are theirs, in percent.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TurningPoint {
    /// The turn's index in the game.
    pub turn: usize,
    /// The better turn, in canonical form.
    pub better: String,
    pub with_best: u8,
    pub as_played: u8,
    pub proved: bool,
}

/// What a review's buttons need.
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
    pub fn mover_at(&self, turn: usize) -> Option<Side> {
        Some(self.record.game.turns().get(turn)?.start().side_to_move())
    }

    /// The reviewer's costliest turn or, if they did not play, anybody's.
    pub fn worst(&self) -> Option<&TurningPoint> {
        let own =
            self.turning_points.iter().filter(|point| self.side.is_none() || self.side == self.mover_at(point.turn));
        own.max_by_key(|point| point.with_best - point.as_played)
    }
}
