//! `/learn`.

use super::exercises::{self, Task};
use super::stages::{STAGES, Stage};
use crate::app::{Action, Button, Call, Effect, Failure, Handled, Message, Tone, view};
use crate::model::{Course, Exercise, Gesture, Level, Place, Play, Preferences};
use crate::render::Scene;
use crate::rules::{Side, TypedTurn};
use crate::text::{Phrase, say};

fn stage(exercise: &Exercise) -> &'static Stage {
    &STAGES[exercise.number.min(STAGES.len() - 1)]
}

fn heading(exercise: &Exercise) -> Phrase {
    say!("lesson-heading", number = exercise.number + 1, count = STAGES.len(), stage = stage(exercise).name)
}

fn note_offered(call: &Call) -> Result<(), Failure> {
    Ok(call.db.save_preferences(call.caller.user, Preferences { lesson_offered: true, ..call.preferences })?)
}

/// The stage that the caller has reached: the first, an unfinished one, or the one after a solved one.
pub fn resume(call: &Call) -> Result<Message, Failure> {
    note_offered(call)?;
    let mut exercise = exercises::find(call, Course::Lesson)?
        .unwrap_or_else(|| exercises::new(call, Course::Lesson, 0, STAGES[0].start()));
    if !exercise.awaits_turn() {
        exercise.number = (exercise.number + 1) % STAGES.len();
        exercise.play = Play::new(stage(&exercise).start());
    }
    exercises::save(call, &mut exercise)?;
    Ok(exercises::show(&exercise, None))
}

/// Adds an offer of the lesson to a first-time player's first game or challenge.
pub fn offer_once(call: &Call, mut effects: Vec<Effect>) -> Handled {
    if !call.preferences.lesson_offered && call.place != Place::TERMINAL {
        note_offered(call)?;
        let start = Button::new(Tone::Go, say!("lesson-start"), Action::Learn {});
        effects.insert(effects.len().min(1), Effect::Whisper(Message::from(say!("lesson-offer")).buttons([start])));
    }
    Ok(effects)
}

pub fn task(exercise: &Exercise) -> Task {
    let (stage, chain) = (stage(exercise), exercise.play.game.chain());
    let tempt = |text: &&str| {
        let typed: TypedTurn = text.parse().ok()?;
        let label = view::step_label(*typed.steps_after(chain).first()?, Side::Light)?;
        Some(Button::new(
            Tone::Go,
            say!("button-step", step = label, count = 0),
            exercises::action(exercise, Gesture::Move(typed)),
        ))
    };
    let at_start = exercise.play == Play::new(stage.start());
    Task {
        lines: vec![heading(exercise), say!("lesson-task", stage = stage.name)],
        more_steps: stage.temptations.iter().filter(|_| at_start).filter_map(tempt).collect(),
        more_buttons: Vec::new(),
    }
}

pub fn judge(call: &Call, mut exercise: Exercise) -> Result<Message, Failure> {
    let stage = stage(&exercise);
    let solved = stage.is_solved_by(&exercise.play.game);
    if !solved {
        exercise.play = Play::new(stage.start());
    }
    exercises::save(call, &mut exercise)?;
    Ok(exercises::show(&exercise, Some(say!("wrong", reason = say!("lesson-correction", stage = stage.name)))))
}

pub fn passed(exercise: &Exercise) -> Message {
    let onward = if exercise.number + 1 < STAGES.len() {
        Button::new(Tone::Go, say!("next"), Action::Learn {})
    } else {
        Button::new(Tone::Go, say!("lesson-play"), Action::Play { level: Level::FIRST })
    };
    let picture =
        view::captioned(Scene { to_move: None, ..Scene::of_game(&exercise.play.game) }, say!("caption-well-done"));
    Message::of([heading(exercise), say!("lesson-praise", stage = stage(exercise).name)])
        .picture(picture)
        .buttons([onward])
}
