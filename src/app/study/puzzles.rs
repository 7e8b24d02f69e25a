//! `/puzzle`: one for the day, and then others near the solver's rating.

use skillratings::Outcomes;

use super::exercises::{self, Task};
use crate::app::{Action, Button, Call, Effect, Failure, Handled, Message, Tone, view};
use crate::model::{Attempt, Colour, Course, Exercise, ExerciseId, MemberId, Merit, Puzzle, Rating, Table, Timestamp};
use crate::render::Scene;
use crate::rules::Game;
use crate::store::MeritTable;
use crate::text::{Phrase, say};

/// The daily puzzle is one that most people can solve.
const HARDEST_DAILY: u32 = 1500;
/// The next puzzle is one of this many that lie nearest the solver's rating.
const NEAREST: usize = 20;
/// Puzzles' own ratings are estimates, and are given this deviation.
const PUZZLE_DEVIATION: f64 = 100.0;

fn puzzle(exercise: &Exercise) -> &'static Puzzle {
    &Puzzle::all()[exercise.number % Puzzle::all().len()]
}

/// The same for everyone, and every easy puzzle once before any comes again.
fn daily(day: i64) -> usize {
    let easy: Vec<_> = (0..).zip(Puzzle::all()).filter(|(_, puzzle)| puzzle.rating <= HARDEST_DAILY).collect();
    easy[day.rem_euclid(easy.len() as i64) as usize].0
}

/// The open puzzle, else the day's, else a new one.
pub fn next(call: &Call) -> Result<Message, Failure> {
    let (member, today) = (call.enrol()?.id, call.now.day());
    let solver = call.db.solver(member)?;
    let begin =
        |number: usize| exercises::new(call, Course::Puzzle, number, Game::new(*Puzzle::all()[number].line.start()));
    let mut exercise = match exercises::find(call, Course::Puzzle)? {
        // One left open on an earlier day gives way to today's.
        Some(open) if open.daily == Some(today) || solver.finished_day == today => open,
        _ if solver.finished_day != today => Exercise { daily: Some(today), ..begin(daily(today)) },
        _ => {
            let attempted = call.db.attempted_puzzles(member)?;
            let mut numbers: Vec<_> = (0..Puzzle::all().len()).collect();
            numbers.sort_by_cached_key(|number| {
                (attempted.contains(number), Puzzle::all()[*number].rating.abs_diff(solver.rating.value as u32))
            });
            let fresh = numbers.iter().filter(|number| !attempted.contains(number)).count();
            begin(numbers[call.rng().usize(..if fresh == 0 { numbers.len() } else { fresh.min(NEAREST) })])
        }
    };
    exercises::save(call, &mut exercise)?;
    Ok(exercises::show(&exercise, None))
}

fn heading(exercise: &Exercise) -> Phrase {
    say!(
        "puzzle-heading",
        daily = exercise.daily.is_some(),
        number = exercise.number + 1,
        rating = puzzle(exercise).rating
    )
}

pub fn task(exercise: &Exercise) -> Task {
    let colour = Colour::CLASSIC[exercise.play.game.start().side_to_move()];
    let task = say!("puzzle-task", colour = colour, goal = <&str>::from(puzzle(exercise).goal));
    let reveal = Button::new(Tone::Quiet, say!("puzzle-reveal"), Action::Reveal { exercise: exercise.id });
    Task { lines: vec![heading(exercise), task], more_steps: Vec::new(), more_buttons: vec![reveal] }
}

pub fn judge(call: &Call, mut exercise: Exercise) -> Result<Message, Failure> {
    let remark = match puzzle(&exercise).attempt(exercise.play.game.position().stones()) {
        Attempt::Solved => return close(call, &exercise, true),
        Attempt::StoppedShort => say!("puzzle-go-on"),
        Attempt::Wrong => {
            rate(call, call.enrol()?.id, &exercise, false)?;
            say!("wrong", reason = say!("puzzle-not-it"))
        }
    };
    exercise.play.game.truncate(0);
    exercises::save(call, &mut exercise)?;
    Ok(exercises::show(&exercise, Some(remark)))
}

pub fn reveal(call: &Call, id: ExerciseId) -> Handled {
    let exercise = Some(exercises::current(call, id)?).filter(|exercise| exercise.course == Course::Puzzle);
    Ok(vec![Effect::Rewrite(close(call, &exercise.ok_or(say!("exercise-over"))?, false)?)])
}

/// Only the first answer to a puzzle moves the rating.
fn rate(call: &Call, member: MemberId, exercise: &Exercise, solved: bool) -> Result<(), Failure> {
    if call.db.note_attempt(member, exercise.number, solved)? {
        let mut solver = call.db.solver(member)?;
        let difficulty =
            Rating { value: puzzle(exercise).rating.into(), deviation: PUZZLE_DEVIATION, ..Rating::default() };
        solver.rating = solver.rating.after_game(difficulty, if solved { Outcomes::WIN } else { Outcomes::LOSS });
        call.db.save_solver(member, solver)?;
        let table = MeritTable { server: call.place.server, kind: Table::Puzzles, period: Timestamp::default() };
        // Ranked by what the rating is at least, so that one lucky answer does not lead the table.
        let points = (solver.rating.value - 2.0 * solver.rating.deviation).max(0.0) as u32;
        call.db.set_merit(table, member, Some(Merit { points, tie_break: call.now.0 }))?;
    }
    Ok(())
}

fn close(call: &Call, exercise: &Exercise, solved: bool) -> Result<Message, Failure> {
    let (member, puzzle) = (call.enrol()?.id, puzzle(exercise));
    rate(call, member, exercise, solved)?;
    call.db.delete_exercise(member, Course::Puzzle)?;
    let (mut solver, solution) = (call.db.solver(member)?, puzzle.solution());
    let verdict = say!("puzzle-closed", solved = solved, turn = solution.turn(), theme = <&str>::from(puzzle.theme));
    let mut lines = vec![heading(exercise), verdict];
    lines.extend((puzzle.line.turns().len() > 1).then(|| say!("puzzle-line", turns = puzzle.line.transcript())));
    lines.push(say!("puzzle-rating", rating = solver.rating));
    if let Some(day) = exercise.daily {
        solver.finished_day = day;
        if solved {
            (solver.streak, solver.solved_day) =
                (if solver.solved_day + 1 == day { solver.streak + 1 } else { 1 }, day);
            lines.push(say!("puzzle-streak", days = solver.streak));
        }
        call.db.save_solver(member, solver)?;
    }
    let scene = Scene { view: solution.start().side_to_move(), to_move: None, ..Scene::of_turn(solution) };
    let next = Button::new(Tone::Go, say!("puzzle-next"), Action::Puzzle {});
    Ok(Message::of(lines).picture(view::captioned(scene, say!("caption-solution"))).buttons([next]))
}
