//! Playing on an exercise's board, whichever course it is of.

use super::exercise::{self, Learner};
use super::{lesson, puzzles};
use crate::app::context::Context;
use crate::app::protocol::Message;
use crate::app::view;
use crate::model::{Course, Exercise, Gesture, Misplay, TurnState};
use crate::store::StoreError;
use crate::text::{Phrase, say};

pub fn show(exercise: &Exercise, remark: Option<Phrase>) -> Message {
    match exercise.course {
        Course::Lesson => lesson::show(exercise, remark),
        Course::Puzzle => puzzles::show(exercise, remark),
    }
}

/// Gives the board that follows.
pub fn make(cx: &Context, learner: Learner, mut exercise: Exercise, gesture: &Gesture) -> Result<Message, StoreError> {
    match (exercise.play.make(gesture), exercise.course) {
        (Ok(TurnState::Passed), Course::Lesson) => lesson::judge(cx, learner, exercise),
        (Ok(TurnState::Passed), Course::Puzzle) => puzzles::judge(cx, learner, exercise),
        (Ok(TurnState::Ongoing), _) => {
            exercise::save(cx, learner, &mut exercise)?;
            Ok(show(&exercise, None))
        }
        (Err(misplay), _) => Ok(explain(&exercise, &misplay)),
    }
}

/// An illegal move is explained on the board, and is no wrong answer.
pub fn explain(exercise: &Exercise, misplay: &Misplay) -> Message {
    show(exercise, Some(say!("wrong", reason = view::refusal::reason(misplay))))
}
