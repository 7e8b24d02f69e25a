//! The lessons: the basics, and riatra and vela.

use super::exercise::{self, Assignment, Learner};
use super::stages::{self, Stage};
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::app::view::choices::Guidance;
use crate::app::view::line::{self, LineViewer};
use crate::app::view::picture;
use crate::model::{Colour, Course, Exercise, Level, Play};
use crate::render::Scene;
use crate::store::StoreError;
use crate::text::{Phrase, say};

fn stage(exercise: &Exercise) -> &'static Stage {
    let stages = stages::of(exercise.course);
    &stages[exercise.number.min(stages.len() - 1)]
}

fn is_last(exercise: &Exercise) -> bool {
    exercise.number + 1 >= stages::of(exercise.course).len()
}

/// The stage that the learner has reached: the first, an unfinished one, or the one after a solved one.
pub fn resume(cx: &Context, learner: Learner, lesson: Course) -> Result<Message, StoreError> {
    let stages = stages::of(lesson);
    let boards = exercise::of_course(cx.db, learner.person, lesson)?;
    let furthest = boards.into_iter().max_by_key(|board| (board.number, !board.awaits_turn()));
    let mut exercise = furthest.unwrap_or_else(|| exercise::new(cx, learner, lesson, 0, stages[0].start()));
    if !exercise.awaits_turn() {
        exercise.number = (exercise.number + 1) % stages.len();
        exercise.play = Play::new(stage(&exercise).start());
    }
    exercise::save_alone(cx, learner, &mut exercise)?;
    Ok(show(&exercise, None))
}

/// Goes back or skips to the start of a stage.
pub fn go_to(cx: &Context, learner: Learner, lesson: Course, number: usize) -> Result<Message, StoreError> {
    let stages = stages::of(lesson);
    let number = number.min(stages.len() - 1);
    let mut exercise = exercise::new(cx, learner, lesson, number, stages[number].start());
    exercise::save_alone(cx, learner, &mut exercise)?;
    Ok(show(&exercise, None))
}

/// Judges the turn that has just been played.
pub(super) fn judge(cx: &Context, learner: Learner, mut exercise: Exercise) -> Result<Message, StoreError> {
    let stage = stage(&exercise);
    let is_solved = stage.is_solved_by(&exercise.play.game);
    if !is_solved {
        exercise.play = Play::new(stage.start());
    }
    exercise::save(cx, learner, &mut exercise)?;
    if is_solved {
        return Ok(praise(&exercise));
    }
    let correction = say!("wrong", reason = say!("lesson-correction", stage = stage.name));
    let reply = stage.punishment().map(|line| line::first_step_of(&line, 1));
    Ok(reply
        .and_then(|step| punishment(exercise.number, step, correction.clone()))
        .unwrap_or_else(|| show(&exercise, Some(correction))))
}

pub(super) fn show(exercise: &Exercise, remark: Option<Phrase>) -> Message {
    if !exercise.awaits_turn() {
        return praise(exercise);
    }
    let lines = vec![heading(exercise), say!("lesson-task", stage = stage(exercise).name)];
    let skip = Button::new(Tone::Quiet, say!("lesson-skip"), to_stage(exercise, exercise.number + 1));
    let onward = if is_last(exercise) { play_razana(exercise, Tone::Quiet) } else { skip };
    let more_buttons = back(exercise).into_iter().chain([onward]).collect();
    let can_go_back = exercise.play != Play::new(stage(exercise).start());
    exercise::board(exercise, Assignment { lines, guidance: Guidance::None, more_buttons, can_go_back }, remark)
}

pub(super) fn hint(exercise: &Exercise) -> Message {
    let turn = stage(exercise).solved().turns()[0].clone();
    show(exercise, Some(say!("hint-turn", turn = turn.turn(), stops = !turn.is_complete())))
}

/// What a learner who got the stage right would have met otherwise. With no `step`, it opens on the reply.
pub fn pitfall(number: usize, step: Option<usize>) -> Option<Message> {
    let reply = line::first_step_of(&stages::of(Course::Lesson).get(number)?.punishment()?, 1);
    let onward = Button::new(Tone::Go, say!("lesson-onward"), Action::Stage { number: number + 1 });
    Some(punishment(number, step.unwrap_or(reply), say!("lesson-pitfall"))?.buttons([onward]))
}

fn punishment(number: usize, step: usize, words: Phrase) -> Option<Message> {
    let line = stages::of(Course::Lesson).get(number)?.punishment()?;
    let viewer = LineViewer::new(say!("lesson-punishment"), &line, Colour::CLASSIC);
    let again = Button::new(Tone::Go, say!("lesson-again"), Action::Stage { number });
    Some(viewer.show(step, vec![words], |step| Action::PitfallStep { number, step }).buttons([again]))
}

fn heading(exercise: &Exercise) -> Phrase {
    let count = stages::of(exercise.course).len();
    say!("lesson-heading", number = exercise.number + 1, count = count, stage = stage(exercise).name)
}

fn to_stage(exercise: &Exercise, number: usize) -> Action {
    if exercise.course == Course::Vela { Action::VelaStage { number } } else { Action::Stage { number } }
}

fn back(exercise: &Exercise) -> Option<Button> {
    Some(Button::new(Tone::Quiet, say!("lesson-back"), to_stage(exercise, exercise.number.checked_sub(1)?)))
}

fn play_razana(exercise: &Exercise, tone: Tone) -> Button {
    if exercise.course == Course::Vela {
        return Button::new(tone, say!("lesson-play-vela"), Action::PlayVela {});
    }
    Button::new(tone, say!("lesson-play"), Action::Play { level: Level::FIRST })
}

fn praise(exercise: &Exercise) -> Message {
    let number = exercise.number;
    let next = Button::new(Tone::Go, say!("next"), to_stage(exercise, number + 1));
    let mut buttons = vec![if is_last(exercise) { play_razana(exercise, Tone::Go) } else { next }];
    if is_last(exercise) && exercise.course == Course::Lesson {
        buttons.push(Button::new(Tone::Quiet, say!("lesson-vela"), Action::VelaStage { number: 0 }));
    }
    if stage(exercise).punishment().is_some() {
        buttons.push(Button::new(Tone::Main, say!("lesson-why"), Action::Pitfall { number }));
    }
    buttons.extend(back(exercise));
    let scene = match exercise.play.game.turns() {
        [chain] if chain.played().len() == 1 => Scene::of_step(chain),
        [chain] => Scene { to_move: None, ..Scene::of_turn(chain) },
        _ => Scene::of_game(&exercise.play.game),
    };
    Message::of([heading(exercise), say!("lesson-praise", stage = stage(exercise).name)])
        .picture(picture::captioned(Scene { bottom: exercise.bottom(), ..scene }, say!("caption-well-done")))
        .buttons(buttons)
}
