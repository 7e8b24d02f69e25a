//! Puzzles: one for the day, and then others near the learner's rating.

use skillratings::Outcomes;

use super::exercise::{self, Assignment, Learner};
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::app::standings::personal;
use crate::app::view::choices::Guidance;
use crate::app::view::picture;
use crate::model::{Attempt, Colour, Course, Day, Exercise, Puzzle, PuzzleRecord, Rating};
use crate::render::Scene;
use crate::rules::Game;
use crate::store::{self, StoreError};
use crate::text::{Phrase, say};

/// The daily puzzle is one that most people can solve.
const HARDEST_DAILY: u32 = 1500;
/// The next puzzle is one of this many that lie nearest the learner's rating.
const NEAREST: usize = 20;
/// Puzzles' own ratings are estimates, and are given this deviation.
const PUZZLE_DEVIATION: f64 = 100.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Answer {
    Right,
    /// Or none: the learner asked for the solution.
    Wrong,
}

fn puzzle(exercise: &Exercise) -> &'static Puzzle {
    &Puzzle::all()[exercise.number % Puzzle::all().len()]
}

/// The open puzzle, else the day's, else a new one. One left open on an earlier day gives way to today's.
pub fn next(cx: &Context, learner: Learner) -> Result<Message, StoreError> {
    let today = cx.now.day();
    let record = store::puzzles::record(cx.db, learner.person)?.unwrap_or_default();
    let has_done_daily = record.finished_day == today;
    let open = exercise::of_course(cx.db, learner.person, Course::Puzzle)?.into_iter().next();
    let begin = |number: usize| {
        let start = *Puzzle::all()[number].line.start();
        exercise::new(cx, learner, Course::Puzzle, number, Game::new(start))
    };
    let mut exercise = match open {
        Some(open) if has_done_daily || open.daily == Some(today) => open,
        _ if has_done_daily => begin(near_rating(cx, learner, record.rating)?),
        _ => Exercise { daily: Some(today), ..begin(daily(today)) },
    };
    exercise::save_alone(cx, learner, &mut exercise)?;
    Ok(show(&exercise, None))
}

/// The same for everyone, and every easy puzzle once before any comes again.
fn daily(day: Day) -> usize {
    let all = Puzzle::all();
    let easy: Vec<_> = (0..all.len()).filter(|&number| all[number].rating <= HARDEST_DAILY).collect();
    easy[day.0.rem_euclid(easy.len() as i64) as usize]
}

/// One that the learner has not tried or, once they have tried them all, any.
fn near_rating(cx: &Context, learner: Learner, rating: Rating) -> Result<usize, StoreError> {
    let all = Puzzle::all();
    let attempted = store::puzzles::attempted(cx.db, learner.person)?;
    let mut untried: Vec<_> = (0..all.len()).filter(|number| !attempted.contains(number)).collect();
    untried.sort_by_key(|&number| all[number].rating.abs_diff(rating.value as u32));
    untried.truncate(NEAREST);
    let mut rng = cx.rng();
    Ok(rng.choice(untried).unwrap_or_else(|| rng.usize(..all.len())))
}

pub(super) fn show(exercise: &Exercise, remark: Option<Phrase>) -> Message {
    let colour = Colour::CLASSIC[exercise.play.game.start().side_to_move()];
    let task = say!("puzzle-task", colour = colour, goal = <&str>::from(puzzle(exercise).goal));
    let reveal = Button::new(Tone::Quiet, say!("puzzle-reveal"), Action::Reveal { exercise: exercise.stamped() });
    let lines = vec![heading(exercise), task];
    exercise::board(
        exercise,
        Assignment { lines, guidance: Guidance::Full, more_buttons: vec![reveal], can_go_back: true },
        remark,
    )
}

fn heading(exercise: &Exercise) -> Phrase {
    let rating = puzzle(exercise).rating;
    say!("puzzle-heading", daily = exercise.daily.is_some(), number = exercise.number + 1, rating = rating)
}

/// Judges the turn that has just been played.
pub(super) fn judge(cx: &Context, learner: Learner, mut exercise: Exercise) -> Result<Message, StoreError> {
    let remark = match puzzle(&exercise).attempt(exercise.play.game.position().stones()) {
        Attempt::Solved => return close(cx, learner, &exercise, Answer::Right),
        Attempt::StoppedShort => say!("puzzle-go-on"),
        Attempt::Wrong => {
            rate(cx, learner, &exercise, Answer::Wrong)?;
            say!("wrong", reason = say!("puzzle-not-it"))
        }
    };
    exercise.play.game.truncate(0);
    exercise::save(cx, learner, &mut exercise)?;
    Ok(show(&exercise, Some(remark)))
}

pub fn reveal(cx: &Context, learner: Learner, exercise: &Exercise) -> Result<Message, StoreError> {
    close(cx, learner, exercise, Answer::Wrong)
}

/// Only a person's first answer to a puzzle moves their rating. Returns their record.
fn rate(cx: &Context, learner: Learner, exercise: &Exercise, answer: Answer) -> Result<PuzzleRecord, StoreError> {
    let mut record = store::puzzles::record(cx.db, learner.person)?.unwrap_or_default();
    if !store::puzzles::has_attempted(cx.db, learner.person, exercise.number)? {
        let value = puzzle(exercise).rating.into();
        let difficulty = Rating { value, deviation: PUZZLE_DEVIATION, ..Rating::default() };
        let outcome = if answer == Answer::Right { Outcomes::WIN } else { Outcomes::LOSS };
        record.rating = record.rating.after_game(difficulty, outcome);
        record.rated_at = cx.now;
        store::puzzles::add_attempt(cx.db, learner.person, exercise.number, answer == Answer::Right)?;
        store::puzzles::save_record(cx.db, learner.person, record)?;
        personal::publish(cx, learner.person)?;
    }
    let member = store::people::enrol(cx.db, learner.place.scope, learner.user)?;
    personal::mark_played(cx, &member)?;
    Ok(record)
}

fn close(cx: &Context, learner: Learner, exercise: &Exercise, answer: Answer) -> Result<Message, StoreError> {
    let puzzle = puzzle(exercise);
    let solution = puzzle.solution();
    let solved = answer == Answer::Right;
    let mut record = rate(cx, learner, exercise, answer)?;
    store::exercises::delete_course(cx.db, learner.person, Course::Puzzle)?;

    let verdict = say!("puzzle-closed", solved = solved, turn = solution.turn(), theme = <&str>::from(puzzle.theme));
    let mut lines = vec![heading(exercise), verdict];
    if puzzle.line.turns().len() > 1 {
        lines.push(say!("puzzle-line", turns = puzzle.line.transcript()));
    }
    lines.push(say!("puzzle-rating", rating = record.rating));
    if let Some(day) = exercise.daily
        && day > record.finished_day
    {
        record.finished_day = day;
        if solved {
            record.streak = if record.solved_day.next() == day { record.streak + 1 } else { 1 };
            record.solved_day = day;
            lines.push(say!("puzzle-streak", days = record.streak));
        }
        store::puzzles::save_record(cx.db, learner.person, record)?;
    }
    let scene = Scene { bottom: solution.start().side_to_move(), to_move: None, ..Scene::of_turn(solution) };
    let next = Button::new(Tone::Go, say!("puzzle-next"), Action::Puzzle {});
    Ok(Message::of(lines).picture(picture::captioned(scene, say!("caption-solution"))).buttons([next]))
}
