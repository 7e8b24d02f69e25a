//! A person's lesson and puzzles, which follow them everywhere.

use super::ids::{ChannelId, ExerciseId, PersonId, Revision, Stamp, Stamped};
use super::play::Play;
use super::rating::Rating;
use super::time::{Day, Timestamp};
use crate::rules::Side;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumString, strum::IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Course {
    Lesson,
    /// The lesson on riatra and vela.
    Vela,
    Puzzle,
}

/// A private board: one stage of a lesson, or one puzzle.
#[derive(Clone, Debug, PartialEq)]
pub struct Exercise {
    /// The default until it is first stored.
    pub id: ExerciseId,
    pub stamp: Stamp,
    pub person: PersonId,
    pub course: Course,
    /// The index of the stage, or of the puzzle in the collection.
    pub number: usize,
    /// Where `/move` reaches it.
    pub channel: ChannelId,
    pub play: Play,
    pub revision: Revision,
    /// The day whose puzzle this is, if any.
    pub daily: Option<Day>,
    pub touched_at: Timestamp,
}

impl Exercise {
    pub fn stamped(&self) -> Stamped<ExerciseId> {
        Stamped { id: self.id, stamp: self.stamp }
    }

    /// The learner's side, which is at the bottom of the picture.
    pub fn bottom(&self) -> Side {
        self.play.game.start().side_to_move()
    }

    /// A solved stage stays on the board until the player asks for the next. A solved puzzle is deleted.
    pub fn awaits_turn(&self) -> bool {
        self.course == Course::Puzzle || self.play.game.turns().is_empty()
    }
}

/// One person's record at puzzles.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct PuzzleRecord {
    pub rating: Rating,
    /// When the rating last changed.
    pub rated_at: Timestamp,
    /// Daily puzzles solved in a row, up to `solved_day`.
    pub streak: u32,
    /// The latest day whose puzzle they solved.
    pub solved_day: Day,
    /// The latest day whose puzzle they solved or gave up.
    pub finished_day: Day,
}
