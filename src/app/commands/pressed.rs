//! A press on a board or an invitation also shows that the message exists, which may be news.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Effect, Failure, Handled, Pressed};
use crate::model::{Owed, ViewSubject};
use crate::store;

/// Lets `act` answer the press. If the pressed message is a stray copy or is behind, that is put right too, even when
/// the press is refused.
pub fn on_view(
    cx: &Context,
    caller: &Caller,
    subject: ViewSubject,
    pressed: Pressed,
    act: impl FnOnce() -> Handled,
) -> Handled {
    let Pressed::Public(message) = pressed else { return act() };
    let followed = store::views::load(cx.db, subject)?.unwrap_or_default().message_id();
    let is_behind = store::outbox::arrears(cx.db, Owed::View(subject))?.is_some();
    let repair = if followed == Some(message) { Effect::Show(subject) } else { Effect::ShowWithCopy(subject, message) };
    match act() {
        Ok(mut effects) => {
            if let Some(show) = effects.iter_mut().find(|effect| matches!(effect, Effect::Show(one) if *one == subject))
            {
                *show = repair;
            }
            Ok(effects)
        }
        Err(Failure::Refused(refusal)) if is_behind || followed != Some(message) => {
            Err(Failure::Stale(in_order(caller, Effect::Whisper(*refusal), repair)))
        }
        Err(failure) => Err(failure),
    }
}

/// For a button that shows its message to be behind, whatever is on record: an edit that was given up can still land
/// after a later one.
pub fn on_outdated_view(caller: &Caller, subject: ViewSubject, pressed: Pressed, answer: Handled) -> Handled {
    match (answer, pressed) {
        (Err(Failure::Refused(refusal)), Pressed::Public(message)) => {
            Err(Failure::Stale(in_order(caller, Effect::Whisper(*refusal), Effect::ShowWithCopy(subject, message))))
        }
        (answer, _) => answer,
    }
}

/// Where the bot is not installed, the first answer to a press may be the only way to change its message.
pub fn in_order(caller: &Caller, answer: Effect, repair: Effect) -> Vec<Effect> {
    if caller.place.has_bot { vec![answer, repair] } else { vec![repair, answer] }
}
