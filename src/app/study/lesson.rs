//! The lesson.

use super::exercise::{self, Assignment, Learner};
use super::stages::{STAGES, Stage};
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::app::view::{controls, picture};
use crate::model::{Course, Exercise, Gesture, Level, Play};
use crate::render::Scene;
use crate::rules::{Side, TypedTurn};
use crate::store::StoreError;
use crate::text::{Phrase, say};

fn stage(exercise: &Exercise) -> &'static Stage {
    &STAGES[exercise.number.min(STAGES.len() - 1)]
}

/// The stage that the learner has reached: the first, an unfinished one, or the one after a solved one.
pub fn resume(cx: &Context, learner: Learner) -> Result<Message, StoreError> {
    let boards = exercise::of_course(cx.db, learner.person, Course::Lesson)?;
    let furthest = boards.into_iter().max_by_key(|board| (board.number, !board.awaits_turn()));
    let mut exercise = furthest.unwrap_or_else(|| exercise::new(cx, learner, Course::Lesson, 0, STAGES[0].start()));
    if !exercise.awaits_turn() {
        exercise.number = (exercise.number + 1) % STAGES.len();
        exercise.play = Play::new(stage(&exercise).start());
    }
    exercise::save_alone(cx, learner, &mut exercise)?;
    Ok(show(&exercise, None))
}

/// Judges the turn that has just been played.
pub(super) fn judge(cx: &Context, learner: Learner, mut exercise: Exercise) -> Result<Message, StoreError> {
    let stage = stage(&exercise);
    let mut remark = None;
    if !stage.is_solved_by(&exercise.play.game) {
        exercise.play = Play::new(stage.start());
        remark = Some(say!("wrong", reason = say!("lesson-correction", stage = stage.name)));
    }
    exercise::save(cx, learner, &mut exercise)?;
    Ok(show(&exercise, remark))
}

pub(super) fn show(exercise: &Exercise, remark: Option<Phrase>) -> Message {
    if !exercise.awaits_turn() {
        return praise(exercise);
    }
    let stage = stage(exercise);
    let mut more_steps = Vec::new();
    if exercise.play == Play::new(stage.start()) {
        more_steps.extend(stage.illegal_steps.iter().filter_map(|step| illegal_step_button(exercise, step)));
    }
    let lines = vec![heading(exercise), say!("lesson-task", stage = stage.name)];
    exercise::board(exercise, Assignment { lines, more_steps, more_buttons: Vec::new() }, remark)
}

fn heading(exercise: &Exercise) -> Phrase {
    say!("lesson-heading", number = exercise.number + 1, count = STAGES.len(), stage = stage(exercise).name)
}

fn illegal_step_button(exercise: &Exercise, step: &str) -> Option<Button> {
    let typed: TypedTurn = step.parse().ok()?;
    let step = *typed.steps_after(exercise.play.game.chain()).first()?;
    let label = say!("button-step", step = controls::step_label(step, Side::Light)?, count = 0);
    Some(Button::new(Tone::Go, label, exercise::action(exercise, Gesture::Move(typed))))
}

fn praise(exercise: &Exercise) -> Message {
    let onward = if exercise.number + 1 < STAGES.len() {
        Button::new(Tone::Go, say!("next"), Action::Learn {})
    } else {
        Button::new(Tone::Go, say!("lesson-play"), Action::Play { level: Level::FIRST })
    };
    let scene = Scene { to_move: None, ..Scene::of_game(&exercise.play.game) };
    Message::of([heading(exercise), say!("lesson-praise", stage = stage(exercise).name)])
        .picture(picture::captioned(scene, say!("caption-well-done")))
        .buttons([onward])
}
