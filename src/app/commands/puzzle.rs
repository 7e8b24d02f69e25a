//! `/puzzle`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Handled};
use crate::app::study::{exercise, puzzles};
use crate::model::{Course, ExerciseId, Stamped};
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller) -> Handled {
    Ok(vec![Effect::Rewrite(puzzles::next(cx, caller.as_learner()?)?)])
}

pub fn reveal(cx: &Context, caller: &Caller, exercise: Stamped<ExerciseId>) -> Handled {
    let learner = caller.as_learner()?;
    let exercise = exercise::by_button(cx.db, learner.person, exercise)?;
    if exercise.course != Course::Puzzle {
        return Err(say!("exercise-over").into());
    }
    Ok(vec![Effect::Rewrite(puzzles::reveal(cx, learner, &exercise)?)])
}
