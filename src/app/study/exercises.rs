//! What lessons and puzzles share: a private board, played with the same buttons and `/move` as a game.

use super::{lesson, puzzles};
use crate::app::{Action, Button, Call, Effect, Failure, Handled, Message, view};
use crate::model::{Course, Exercise, ExerciseId, Gesture, Misplay, Play, Revision};
use crate::render::Scene;
use crate::rules::Game;
use crate::text::{Phrase, say};

/// The caller's exercises, the latest touched first.
fn all(call: &Call) -> Result<Vec<Exercise>, Failure> {
    let member = call.db.find_member(call.place.server, call.caller.user)?;
    Ok(member.map_or(Ok(Vec::new()), |member| call.db.exercises(member.id))?)
}

pub fn find(call: &Call, course: Course) -> Result<Option<Exercise>, Failure> {
    Ok(all(call)?.into_iter().find(|exercise| exercise.course == course))
}

/// The exercise that `/move` could mean in this channel.
pub fn open_here(call: &Call) -> Result<Option<Exercise>, Failure> {
    Ok(all(call)?.into_iter().find(|exercise| exercise.channel == call.place.channel && exercise.awaits_turn()))
}

pub fn new(call: &Call, course: Course, number: usize, game: Game) -> Exercise {
    let (id, revision, channel) = (ExerciseId::default(), Revision::default(), call.place.channel);
    Exercise { id, course, number, channel, play: Play::new(game), revision, daily: None, touched_at: call.now }
}

pub fn save(call: &Call, exercise: &mut Exercise) -> Result<(), Failure> {
    (exercise.channel, exercise.touched_at) = (call.place.channel, call.now);
    Ok(call.db.save_exercise(call.enrol()?.id, exercise)?)
}

/// The caller's exercise of that id, if they are still at it.
pub fn current(call: &Call, id: ExerciseId) -> Result<Exercise, Failure> {
    Ok(all(call)?.into_iter().find(|exercise| exercise.id == id).ok_or(say!("exercise-over"))?)
}

pub fn pressed(call: &Call, id: ExerciseId, revision: Revision, gesture: &Gesture) -> Handled {
    let exercise = current(call, id)?;
    let is_fresh = exercise.revision == revision && exercise.awaits_turn();
    let board = if is_fresh { make(call, exercise, Ok(gesture.clone()))? } else { show(&exercise, None) };
    Ok(vec![Effect::Rewrite(board)])
}

pub fn typed(call: &Call, exercise: Exercise, text: &str) -> Handled {
    let gesture = exercise.play.read(text);
    Ok(vec![Effect::Whisper(make(call, exercise, gesture)?)])
}

/// An illegal move is explained on the board, and is no wrong answer.
fn make(call: &Call, mut exercise: Exercise, gesture: Result<Gesture, Misplay>) -> Result<Message, Failure> {
    match (gesture.and_then(|gesture| exercise.play.make(&gesture)), exercise.course) {
        (Ok(true), Course::Lesson) => lesson::judge(call, exercise),
        (Ok(true), Course::Puzzle) => puzzles::judge(call, exercise),
        (Ok(false), _) => save(call, &mut exercise).map(|()| show(&exercise, None)),
        (Err(misplay), _) => Ok(show(&exercise, Some(say!("wrong", reason = view::reason(&misplay))))),
    }
}

/// The board, with a `remark` on the last attempt.
pub fn show(exercise: &Exercise, remark: Option<Phrase>) -> Message {
    let Task { lines, more_steps, more_buttons } = match exercise.course {
        Course::Lesson if !exercise.awaits_turn() => return lesson::passed(exercise),
        Course::Lesson => lesson::task(exercise),
        Course::Puzzle => puzzles::task(exercise),
    };
    let (play, view) = (&exercise.play, exercise.play.game.start().side_to_move());
    let (mut steps, mut others) = view::buttons(play, view, |gesture| action(exercise, gesture));
    steps.splice(..0, more_steps);
    others.extend(more_buttons);
    let message = Message::of(lines.into_iter().chain(remark).chain([say!("small", text = view::prompt(play))]));
    message.picture(view::in_play(Scene { view, ..view::scene(play) })).play_buttons(steps, others)
}

pub fn action(exercise: &Exercise, gesture: Gesture) -> Action {
    Action::Practise { exercise: exercise.id, revision: exercise.revision, gesture }
}

/// What a lesson or a puzzle adds to its board.
pub struct Task {
    pub lines: Vec<Phrase>,
    /// Shown among the legal steps.
    pub more_steps: Vec<Button>,
    pub more_buttons: Vec<Button>,
}
