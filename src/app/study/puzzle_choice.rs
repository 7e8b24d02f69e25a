//! Which puzzle to set. Each is named by its place in the collection.

use crate::app::context::Context;
use crate::model::{Day, PersonId, Puzzle, Rating};
use crate::store::{self, StoreError};

/// The daily puzzle is one that most people can solve.
const HARDEST_DAILY: u32 = 1500;
/// The next puzzle is one of this many that lie nearest the learner's rating.
const NEAREST: usize = 20;

/// The same for everyone, and every easy puzzle once before any comes again. It goes by the shipped estimates, which
/// do not change during the day.
pub fn daily(day: Day) -> usize {
    let easy: Vec<_> = Puzzle::current().filter(|(_, puzzle)| puzzle.rating <= HARDEST_DAILY).collect();
    easy[day.0.rem_euclid(easy.len() as i64) as usize].0
}

/// One that the person has not tried or, once they have tried them all, any.
pub fn near(cx: &Context, person: PersonId, rating: Rating) -> Result<usize, StoreError> {
    let attempted = store::puzzles::attempted(cx.db, person)?;
    let adjusted = store::puzzles::difficulties(cx.db)?;
    let mut puzzles: Vec<_> = Puzzle::current().collect();
    if puzzles.iter().any(|(number, _)| !attempted.contains(number)) {
        puzzles.retain(|(number, _)| !attempted.contains(number));
        puzzles.sort_by_cached_key(|(number, puzzle)| {
            let difficulty = adjusted.get(number).map_or(puzzle.rating.into(), |adjusted| adjusted.value);
            (difficulty - rating.value).abs() as u32
        });
        puzzles.truncate(NEAREST);
    }
    Ok(puzzles[cx.rng().usize(..puzzles.len())].0)
}
