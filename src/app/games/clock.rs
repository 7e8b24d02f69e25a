//! A game's clock. It runs only while the channel has the current board.
//!
//! A stopped clock is the time that is left. A running one is a deadline and a reminder among the timers.

use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::Handled;
use crate::model::{GameId, HostedGame, Owed, Revision, Seconds, Timer, Timestamp, ViewSubject};
use crate::store::{self, StoreError};

/// A game in which no clock runs is closed after this long without a turn.
const ABANDONED_AFTER: Seconds = Seconds::days(14);
/// In mid-turn, a board that comes within this long earns no time. If it did, tapping could hold a clock still.
const USUAL_DELIVERY: Seconds = Seconds(2);

/// Winds the clock for a turn that begins now. It starts when the board is delivered.
pub(super) fn wind(cx: &Context, game: &HostedGame) -> Handled {
    let effects = clear(cx, game.id)?;
    if game.has_clock() {
        store::clocks::set_time_left(cx.db, game.id, Some(game.terms.pace.per_turn()))?;
    }
    store::timers::set(cx.db, Timer::Abandonment(game.id), cx.now + ABANDONED_AFTER)?;
    Ok(effects)
}

/// Cancels all of a game's timers, and takes down its reminder.
pub(super) fn clear(cx: &Context, game: GameId) -> Handled {
    for timer in [Timer::Deadline, Timer::Reminder, Timer::Abandonment, Timer::RazanaTurn] {
        store::timers::cancel(cx.db, timer(game))?;
    }
    store::clocks::set_time_left(cx.db, game, None)?;
    let reminder = ViewSubject::Reminder(game);
    match store::views::load(cx.db, reminder)? {
        // No revision of the reminder will do, so it stays owed until it is gone.
        Some(_) => Ok(vec![outbox::owe_view(cx, reminder, Revision::NEVER)?]),
        None => Ok(Vec::new()),
    }
}

/// What the deadline would be if the board were delivered now.
pub fn deadline_on_delivery(cx: &Context, game: &HostedGame) -> Result<Option<Timestamp>, StoreError> {
    if let Some(time_left) = store::clocks::time_left(cx.db, game.id)? {
        return Ok(Some(cx.now + time_left));
    }
    let Some(deadline) = store::timers::due_at(cx.db, Timer::Deadline(game.id))? else { return Ok(None) };
    Ok(Some(match board_owed_since(cx, game)? {
        Some(since) if cx.now - since > USUAL_DELIVERY => cx.now + time_left_at(since, deadline, game),
        _ => deadline,
    }))
}

/// Sets the clock running towards `deadline`.
pub fn run(cx: &Context, game: &HostedGame, deadline: Timestamp) -> Result<(), StoreError> {
    if store::timers::due_at(cx.db, Timer::Deadline(game.id))? == Some(deadline) {
        return Ok(());
    }
    store::clocks::set_time_left(cx.db, game.id, None)?;
    store::timers::cancel(cx.db, Timer::Abandonment(game.id))?;
    store::timers::set(cx.db, Timer::Deadline(game.id), deadline)?;
    let reminder = deadline - game.terms.pace.reminder_before();
    if reminder > cx.now {
        store::timers::set(cx.db, Timer::Reminder(game.id), reminder)?;
    }
    Ok(())
}

#[derive(PartialEq, Eq)]
pub enum ClockState {
    Running,
    Stopped,
}

/// For when the deadline or the reminder falls due. A player who has been kept waiting for a board has their clock
/// stopped instead, as it stood when the waiting began.
pub fn stop_if_kept_waiting(cx: &Context, game: &HostedGame, deadline: Timestamp) -> Result<ClockState, StoreError> {
    let Some(since) = board_owed_since(cx, game)?.filter(|&since| since < deadline) else {
        return Ok(ClockState::Running);
    };
    store::timers::cancel(cx.db, Timer::Deadline(game.id))?;
    store::timers::cancel(cx.db, Timer::Reminder(game.id))?;
    store::clocks::set_time_left(cx.db, game.id, Some(time_left_at(since, deadline, game)))?;
    store::timers::set(cx.db, Timer::Abandonment(game.id), cx.now + ABANDONED_AFTER)?;
    Ok(ClockState::Stopped)
}

/// Whether the deadline that a board gives is wrong by enough to be worth an edit.
pub fn misleads(shown: Option<Timestamp>, actual: Timestamp, now: Timestamp) -> bool {
    const NEVER_NOTICED: i64 = 5;
    let Some(shown) = shown else { return true };
    (actual - shown).0.abs() > NEVER_NOTICED.max((shown - now).0 / 10)
}

/// An outage may have moved the deadline on since `moment`, but never to more than a whole turn.
fn time_left_at(moment: Timestamp, deadline: Timestamp, game: &HostedGame) -> Seconds {
    (deadline - moment).clamp(Seconds(0), game.terms.pace.per_turn())
}

/// Since when the channel has lacked the current position, if it does.
fn board_owed_since(cx: &Context, game: &HostedGame) -> Result<Option<Timestamp>, StoreError> {
    let subject = ViewSubject::Game(game.id);
    if store::views::load(cx.db, subject)?.is_some_and(|view| view.revision == game.revision) {
        return Ok(None);
    }
    Ok(store::outbox::arrears(cx.db, Owed::View(subject))?.map(|arrears| arrears.since))
}
