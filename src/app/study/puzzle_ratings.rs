//! A person's first answer to a puzzle is a rated game between the two.

use skillratings::Outcomes;

use super::exercise::Learner;
use crate::app::context::Context;
use crate::app::standings::personal;
use crate::model::{Puzzle, PuzzleRecord, Rating};
use crate::store::{self, Db, StoreError};

/// That of a shipped estimate. A few solvers with settled ratings can correct it, and a newcomer hardly moves it.
const ESTIMATE_DEVIATION: f64 = 150.0;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Answer {
    Right,
    /// Or none: the learner asked for the solution, or for its stone.
    Wrong,
}

pub fn difficulty(db: &Db, number: usize, puzzle: &Puzzle) -> Result<Rating, StoreError> {
    let estimate = Rating { value: puzzle.rating.into(), deviation: ESTIMATE_DEVIATION, ..Rating::default() };
    Ok(store::puzzles::difficulty(db, number)?.unwrap_or(estimate))
}

/// Any later answer changes nothing. Returns the learner's record.
pub fn rate(
    cx: &Context,
    learner: Learner,
    number: usize,
    puzzle: &Puzzle,
    answer: Answer,
) -> Result<PuzzleRecord, StoreError> {
    let mut record = store::puzzles::record(cx.db, learner.person)?.unwrap_or_default();
    if !store::puzzles::has_attempted(cx.db, learner.person, number)? {
        let difficulty = difficulty(cx.db, number, puzzle)?;
        let [for_learner, for_puzzle] = match answer {
            Answer::Right => [Outcomes::WIN, Outcomes::LOSS],
            Answer::Wrong => [Outcomes::LOSS, Outcomes::WIN],
        };
        store::puzzles::save_difficulty(cx.db, number, difficulty.after_game(record.rating, for_puzzle))?;
        record.rating = record.rating.after_game(difficulty, for_learner);
        record.rated_at = cx.now;
        store::puzzles::add_attempt(cx.db, learner.person, number, answer == Answer::Right)?;
        store::puzzles::save_record(cx.db, learner.person, record)?;
        personal::publish(cx, learner.person)?;
    }
    let member = store::people::enrol(cx.db, learner.place.scope, learner.user)?;
    personal::mark_played(cx, &member)?;
    Ok(record)
}
