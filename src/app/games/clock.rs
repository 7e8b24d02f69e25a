//! A game's timers.

use crate::app::context::Context;
use crate::model::{GameId, HostedGame, Seconds, Timer};
use crate::store::{self, StoreError};

/// A game with Razana has no clock to watch, but is closed after this long without a turn.
const ABANDONED_AFTER: Seconds = Seconds::days(14);

/// Starts the time of a turn that begins now.
pub fn restart(cx: &Context, game: &HostedGame) -> Result<(), StoreError> {
    if game.razana().is_some() {
        store::timers::cancel(cx.db, Timer::RazanaTurn(game.id))?;
        return store::timers::set(cx.db, Timer::Deadline(game.id), cx.now + ABANDONED_AFTER);
    }
    let pace = game.terms.pace;
    let deadline = cx.now + pace.per_turn();
    store::timers::set(cx.db, Timer::Deadline(game.id), deadline)?;
    store::timers::set(cx.db, Timer::Reminder(game.id), deadline - pace.reminder_before())
}

pub fn stop(cx: &Context, game: GameId) -> Result<(), StoreError> {
    for timer in [Timer::Deadline(game), Timer::Reminder(game), Timer::RazanaTurn(game)] {
        store::timers::cancel(cx.db, timer)?;
    }
    Ok(())
}
