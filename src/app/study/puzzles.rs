//! Playing a puzzle out: Razana answers each right turn, and refutes each wrong one.

use super::exercise::{self, Assignment, Learner};
use super::puzzle_choice;
use super::puzzle_ratings::{self, Answer};
use crate::app::context::{Context, Event};
use crate::app::protocol::{Action, Button, Effect, Handled, JobKind, Message, Tone, Worker};
use crate::app::view::choices::Guidance;
use crate::app::view::{self, line};
use crate::engine::Limits;
use crate::model::{Attempt, Chances, Colour, Course, Exercise, LinePurpose, Puzzle, PuzzleRecord, ShownLine};
use crate::rules::Game;
use crate::store::{self, Db, StoreError};
use crate::text::{Phrase, say};

const REFUTING_NODES: u64 = 250_000;
/// A turn that keeps these chances wins too, and one that keeps those is a near miss.
const STILL_WINNING: Chances = Chances(80.0);
const STILL_BETTER: Chances = Chances(65.0);
const WORSE: Chances = Chances(35.0);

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
        _ if has_done_daily => begin(puzzle_choice::near(cx, learner.person, record.rating)?),
        _ => Exercise { daily: Some(today), ..begin(puzzle_choice::daily(today)) },
    };
    exercise::save_alone(cx, learner, &mut exercise)?;
    show(cx.db, &exercise, None)
}

pub(super) fn show(db: &Db, exercise: &Exercise, remark: Option<Phrase>) -> Result<Message, StoreError> {
    let colour = Colour::CLASSIC[exercise.bottom()];
    let task = match exercise.play.game.turns() {
        [.., own, reply] => {
            say!("puzzle-answered", turn = own.turn(), reply = reply.turn(), count = reply.captured().len())
        }
        _ => say!("puzzle-task", colour = colour, goal = <&str>::from(puzzle(exercise).goal)),
    };
    let more_buttons = vec![
        Button::new(
            Tone::Quiet,
            say!("menu-item", item = "hint"),
            Action::ExerciseHint { exercise: exercise.stamped() },
        ),
        Button::new(Tone::Quiet, say!("puzzle-reveal"), Action::Reveal { exercise: exercise.stamped() }),
    ];
    let lines = vec![heading(db, exercise)?, task];
    Ok(exercise::board(
        exercise,
        Assignment { lines, guidance: Guidance::Full, more_buttons, can_go_back: true },
        remark,
    ))
}

fn heading(db: &Db, exercise: &Exercise) -> Result<Phrase, StoreError> {
    let rating = puzzle_ratings::difficulty(db, exercise.number, puzzle(exercise))?.value.round() as i32;
    Ok(say!("puzzle-heading", daily = exercise.daily.is_some(), number = exercise.number + 1, rating = rating))
}

/// The idea, which costs nothing. The stone does, and its button says so.
pub(super) fn hint(db: &Db, exercise: &Exercise) -> Result<Message, StoreError> {
    let puzzle = puzzle(exercise);
    let index = exercise.play.game.turns().len();
    let idea = match puzzle.solution().get(index).filter(|_| index > 0) {
        None => <&str>::from(puzzle.theme),
        Some(turn) if !turn.captured().is_empty() => "capture",
        Some(turn) if turn.end().can_capture() => "bait",
        Some(_) => "patience",
    };
    let stone = Action::PuzzleStone { exercise: exercise.stamped(), revision: exercise.revision };
    let board = show(db, exercise, Some(say!("puzzle-idea", idea = idea)))?;
    Ok(board.buttons([Button::new(Tone::Danger, say!("puzzle-show-stone"), stone)]))
}

pub fn show_stone(cx: &Context, learner: Learner, exercise: &Exercise) -> Result<Message, StoreError> {
    rate(cx, learner, exercise, Answer::Wrong)?;
    let turn = puzzle(exercise).solution().get(exercise.play.game.turns().len());
    show(cx.db, exercise, turn.map(|turn| say!("hint-stone", stone = turn.played()[0].step.from)))
}

/// Judges the turn that has just been played.
pub(super) fn judge(cx: &Context, learner: Learner, mut exercise: Exercise) -> Handled {
    let played = exercise.play.game.clone();
    let index = played.turns().len() - 1;
    let remark = match puzzle(&exercise).attempt(&played) {
        Attempt::Solved => return Ok(vec![Effect::Rewrite(close(cx, learner, &exercise, Some(played))?)]),
        Attempt::Right(reply) => {
            exercise.play.game.push(reply);
            None
        }
        Attempt::StoppedShort => {
            exercise.play.game.truncate(index);
            Some(say!("puzzle-go-on"))
        }
        Attempt::Other => {
            // A first turn has no equal, so this needs no search to be wrong.
            if index == 0 {
                rate(cx, learner, &exercise, Answer::Wrong)?;
            }
            exercise.play.game.truncate(index);
            exercise::save(cx, learner, &mut exercise)?;
            return Ok(vec![Effect::Rewrite(say!("razana-thinking").into()), weigh(learner, exercise, played)]);
        }
    };
    exercise::save(cx, learner, &mut exercise)?;
    Ok(vec![Effect::Rewrite(show(cx.db, &exercise, remark)?)])
}

/// What comes of a turn that is not the solution's.
struct Consequence {
    chances: Chances,
    /// It begins with that turn.
    line: Game,
}

/// `exercise` has been set back to before the last turn of `played`.
fn weigh(learner: Learner, exercise: Exercise, played: Game) -> Effect {
    let Learner { person, place, .. } = learner;
    let user = learner.user.clone();
    Effect::job(
        JobKind::Advice(user.id),
        move |worker| (follow_up(worker, &played), played),
        move |cx, (consequence, played)| {
            let exercise = exercise::by_button(cx.db, person, exercise.stamped())?;
            let learner = Learner { person, user: &user, place };
            Ok(vec![Effect::Rewrite(answer(cx, learner, &exercise, played, consequence.ok_or(say!("apology"))?)?)])
        },
    )
}

fn follow_up(worker: &mut Worker, played: &Game) -> Option<Consequence> {
    let turn = played.turns().last()?;
    let before = played.up_to(played.turns().len() - 1);
    let limits = Limits { stop: Some(worker.stop), ..Limits::nodes(REFUTING_NODES) };
    let found = worker.engine.advise_on(&before, turn.end().stones(), limits)?;
    Some(Consequence { chances: found.score.into(), line: found.line.with_first(turn) })
}

fn answer(
    cx: &Context,
    learner: Learner,
    exercise: &Exercise,
    played: Game,
    Consequence { chances, line }: Consequence,
) -> Result<Message, StoreError> {
    let puzzle = puzzle(exercise);
    let index = played.turns().len() - 1;
    let wins_too = index > 0 && chances >= STILL_WINNING;
    let gains_as_much = played.exchange().net() >= puzzle.line.exchange().net() && !played.position().can_capture();
    if wins_too && gains_as_much {
        return close(cx, learner, exercise, Some(played));
    }
    if !wins_too {
        rate(cx, learner, exercise, Answer::Wrong)?;
    }

    let [tried, wanted] = [&played, &puzzle.line].map(|game| game.turns()[index].played()[0].step);
    let turn = played.turns()[index].turn();
    let refutation = line.turns().get(1).filter(|_| chances < STILL_BETTER);
    let mut purpose = LinePurpose::NearMiss;
    let verdict = if wins_too {
        say!("puzzle-wins-too", turn = turn)
    } else if (tried.from, tried.to) == (wanted.from, wanted.to) {
        say!("puzzle-right-start", turn = turn)
    } else if let Some(reply) = refutation {
        purpose = LinePurpose::Refutation;
        say!("puzzle-not-it", turn = turn, reply = reply.turn(), worse = chances < WORSE)
    } else {
        say!("puzzle-still-better", turn = turn)
    };
    let reply = line::first_step_of(&line, 1);
    show_line(cx, learner, purpose, line, reply, vec![verdict])
}

pub fn reveal(cx: &Context, learner: Learner, exercise: &Exercise) -> Result<Message, StoreError> {
    close(cx, learner, exercise, None)
}

fn rate(cx: &Context, learner: Learner, exercise: &Exercise, answer: Answer) -> Result<PuzzleRecord, StoreError> {
    puzzle_ratings::rate(cx, learner, exercise.number, puzzle(exercise), answer)
}

/// `solved_by` is missing if the learner has given up.
fn close(cx: &Context, learner: Learner, exercise: &Exercise, solved_by: Option<Game>) -> Result<Message, StoreError> {
    let puzzle = puzzle(exercise);
    let solved = solved_by.is_some();
    let heading = heading(cx.db, exercise)?;
    let mut record = rate(cx, learner, exercise, if solved { Answer::Right } else { Answer::Wrong })?;
    store::exercises::delete_course(cx.db, learner.person, Course::Puzzle)?;

    let last_step = solved_by.as_ref().map(|played| line::first_step_of(played, usize::MAX) - 1);
    let step = last_step.unwrap_or_else(|| line::first_step_of(&puzzle.line, exercise.play.game.turns().len()));
    let line = solved_by.filter(|_| !puzzle.is_retired).unwrap_or_else(|| puzzle.line.clone());
    let verdict =
        say!("puzzle-closed", solved = solved, turn = line.turns()[0].turn(), theme = <&str>::from(puzzle.theme));
    let mut words = vec![verdict, say!("puzzle-rating", rating = record.rating)];
    if let Some(day) = exercise.daily
        && day > record.finished_day
    {
        record.finished_day = day;
        if solved {
            record.streak = if record.solved_day.next() == day { record.streak + 1 } else { 1 };
            record.solved_day = day;
            cx.raise(Event::DailySolved(learner.person, day));
            words.push(say!("puzzle-streak", days = record.streak));
        }
        store::puzzles::save_record(cx.db, learner.person, record)?;
    }
    let mut message = show_line(cx, learner, LinePurpose::Solution, line, step, words)?;
    // The puzzle's number says more than the step's.
    message.lines[0] = heading;
    Ok(message)
}

fn show_line(
    cx: &Context,
    learner: Learner,
    purpose: LinePurpose,
    turns: Game,
    step: usize,
    words: Vec<Phrase>,
) -> Result<Message, StoreError> {
    let shown = ShownLine { purpose, bottom: turns.start().side_to_move(), turns, colours: Colour::CLASSIC };
    let id = store::lines::add(cx.db, learner.person, &shown, cx.new_stamp())?;
    Ok(view::shown_line::step(&shown, id, step, words))
}
