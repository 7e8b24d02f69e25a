//! `/puzzle`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Effect, Failure, Handled, Message, Tone};
use crate::app::study::exercise::{self, Learner};
use crate::app::study::{courses, puzzles};
use crate::model::{Course, Day, Exercise, ExerciseId, PuzzleRecord, Revision, Stamped};
use crate::store;
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller) -> Handled {
    Ok(vec![Effect::Rewrite(puzzles::next(cx, caller.as_learner()?)?)])
}

/// The button under the daily puzzle's post, which must not open another puzzle than the one that it shows.
pub fn of_day(cx: &Context, caller: &Caller, day: Day) -> Handled {
    let record = match caller.person {
        Some(person) => store::puzzles::record(cx.db, person)?.unwrap_or_default(),
        None => PuzzleRecord::default(),
    };
    let why_not = if day != cx.now.day() {
        say!("daily-past")
    } else if record.finished_day == day {
        say!("daily-done", next = day.next().start())
    } else {
        return run(cx, caller);
    };
    Err(Message::from(why_not).buttons([Button::new(Tone::Go, say!("daily-another"), Action::Puzzle {})]).into())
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
