//! `/learn`, and the one time that the lesson is offered unasked.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Effect, Handled, Message, Tone};
use crate::app::study::lesson;
use crate::model::{Course, Preferences};
use crate::store::{self, StoreError};
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller, lesson: Course) -> Handled {
    note_offered(cx, caller)?;
    Ok(vec![Effect::Rewrite(lesson::resume(cx, caller.as_learner()?, lesson)?)])
}

pub fn go_to(cx: &Context, caller: &Caller, lesson: Course, stage: usize) -> Handled {
    Ok(vec![Effect::Rewrite(lesson::go_to(cx, caller.as_learner()?, lesson, stage)?)])
}

pub fn show_pitfall(stage: usize, step: Option<usize>) -> Handled {
    Ok(vec![Effect::Rewrite(lesson::pitfall(stage, step).ok_or(say!("exercise-over"))?)])
}

/// Adds an offer of the lesson to the `effects` of a person's first game or challenge.
pub fn offer_once(cx: &Context, caller: &Caller, mut effects: Vec<Effect>) -> Handled {
    if !caller.preferences.lesson_offered {
        note_offered(cx, caller)?;
        let start = Button::new(Tone::Go, say!("lesson-start"), Action::Learn {});
        effects.push(Effect::Whisper(Message::from(say!("lesson-offer")).buttons([start])));
    }
    Ok(effects)
}

fn note_offered(cx: &Context, caller: &Caller) -> Result<(), StoreError> {
    store::preferences::save(cx.db, caller.register()?, Preferences { lesson_offered: true, ..caller.preferences })
}
