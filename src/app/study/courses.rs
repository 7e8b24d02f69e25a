//! Playing on an exercise's board, whichever course it is of.

use super::exercise::{self, Learner};
use super::{lesson, puzzles};
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled};
use crate::app::view;
use crate::model::{Course, Exercise, Gesture, Misplay, TurnState};
use crate::store::Db;
use crate::text::{Phrase, say};

pub fn show(db: &Db, exercise: &Exercise, remark: Option<Phrase>) -> Handled {
    Ok(vec![Effect::Rewrite(match exercise.course {
        Course::Lesson | Course::Vela => lesson::show(exercise, remark),
        Course::Puzzle => puzzles::show(db, exercise, remark)?,
    })])
}

pub fn make(cx: &Context, learner: Learner, mut exercise: Exercise, gesture: &Gesture) -> Handled {
    match (exercise.play.make(gesture), exercise.course) {
        (Ok(TurnState::Passed), Course::Lesson | Course::Vela) => {
            Ok(vec![Effect::Rewrite(lesson::judge(cx, learner, exercise)?)])
        }
        (Ok(TurnState::Passed), Course::Puzzle) => puzzles::judge(cx, learner, exercise),
        (Ok(TurnState::Ongoing), _) => {
            exercise::save(cx, learner, &mut exercise)?;
            show(cx.db, &exercise, None)
        }
        (Err(misplay), _) => explain(cx.db, &exercise, &misplay),
    }
}

/// An illegal move is explained on the board, and is no wrong answer.
pub fn explain(db: &Db, exercise: &Exercise, misplay: &Misplay) -> Handled {
    show(db, exercise, Some(say!("wrong", reason = view::refusal::reason(misplay))))
}

pub fn hint(db: &Db, exercise: &Exercise) -> Handled {
    Ok(vec![Effect::Rewrite(match exercise.course {
        Course::Lesson | Course::Vela => lesson::hint(exercise),
        Course::Puzzle => puzzles::hint(db, exercise)?,
    })])
}
