//! `/puzzle`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Failure, Handled};
use crate::app::study::exercise::{self, Learner};
use crate::app::study::{courses, puzzles};
use crate::model::{Course, Exercise, ExerciseId, Revision, Stamped};
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller) -> Handled {
    Ok(vec![Effect::Rewrite(puzzles::next(cx, caller.as_learner()?)?)])
}

pub fn reveal(cx: &Context, caller: &Caller, exercise: Stamped<ExerciseId>) -> Handled {
    let learner = caller.as_learner()?;
    Ok(vec![Effect::Rewrite(puzzles::reveal(cx, learner, &open_puzzle(cx, learner, exercise)?)?)])
}

/// An old button would give the stone of another turn than it was made for, so it only offers the hint again.
pub fn show_stone(cx: &Context, caller: &Caller, exercise: Stamped<ExerciseId>, revision: Revision) -> Handled {
    let learner = caller.as_learner()?;
    let exercise = open_puzzle(cx, learner, exercise)?;
    if exercise.revision != revision {
        return courses::hint(cx.db, &exercise);
    }
    Ok(vec![Effect::Rewrite(puzzles::show_stone(cx, learner, &exercise)?)])
}

fn open_puzzle(cx: &Context, learner: Learner, wanted: Stamped<ExerciseId>) -> Result<Exercise, Failure> {
    let exercise = exercise::by_button(cx.db, learner.person, wanted)?;
    if exercise.course == Course::Puzzle { Ok(exercise) } else { Err(say!("exercise-over").into()) }
}
