//! A game's clock. It runs only while the channel has the current board.
//!
//! A stopped clock is the time that is left. A running one is a deadline and a reminder among the timers.

use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::Handled;
use crate::model::{GameId, HostedGame, Owed, Revision, Seconds, TimeControl, Timer, Timestamp, ViewSubject};
use crate::rules::Side;
use crate::store::{self, StoreError};

/// A game in which no clock runs is closed after this long without a turn.
const ABANDONED_AFTER: Seconds = Seconds::days(14);
/// Beyond two for each step. After them, a board that comes in the usual time earns none back, since tapping could
/// otherwise hold a clock still.
const SPARE_TAPS: u32 = 6;
const USUAL_DELIVERY: Seconds = Seconds(2);

/// Winds the clock for a turn that begins now. It starts when the board is delivered.
pub(super) fn wind(cx: &Context, game: &HostedGame) -> Handled {
    let effects = clear(cx, game.id)?;
    if game.has_clock() {
        store::clocks::set_time_left(cx.db, game.id, Some(game.time_for_turn(game.to_move())))?;
    }
    store::timers::set(cx.db, Timer::Abandonment(game.id), cx.now + ABANDONED_AFTER)?;
    Ok(effects)
}

/// For a turn that `mover` has played. Call it before that is stored.
pub(super) fn bank_time(cx: &Context, game: &mut HostedGame, mover: Side) -> Result<(), StoreError> {
    let bank = match game.terms.pace.control() {
        TimeControl::Bank { increment, .. } => Some(time_left(cx, game, mover)? + increment),
        // Time that an organiser has added is for one turn.
        TimeControl::PerTurn(_) => None,
    };
    set_bank(cx, game, mover, bank)
}

/// Adds to a player's bank or, where each turn has its own time, to their present or next turn.
pub fn add_time(cx: &Context, game: &mut HostedGame, side: Side, extra: Seconds) -> Handled {
    set_bank(cx, game, side, Some(game.time_for_turn(side) + extra))?;
    if side != game.to_move() {
        return Ok(Vec::new());
    }
    if let Some(time_left) = store::clocks::time_left(cx.db, game.id)? {
        store::clocks::set_time_left(cx.db, game.id, Some(time_left + extra))?;
    } else if let Some(deadline) = store::timers::due_at(cx.db, Timer::Deadline(game.id))? {
        let deadline = deadline + extra;
        store::timers::set(cx.db, Timer::Deadline(game.id), deadline)?;
        // A reminder that is up gives the old deadline, so another takes its place, though not at once.
        if let Some(before) = game.terms.pace.reminder_before() {
            let halfway = Seconds((deadline - cx.now).0 / 2);
            store::timers::set(cx.db, Timer::Reminder(game.id), deadline - before.min(halfway))?;
        }
    }
    take_down_reminder(cx, game.id)
}

/// For a game that is about to be cut to so many turns. The others lose their increments, and no time comes back.
pub(super) fn take_back(cx: &Context, game: &mut HostedGame, turns: usize) -> Result<(), StoreError> {
    let TimeControl::Bank { increment, .. } = game.terms.pace.control() else { return Ok(()) };
    for side in Side::BOTH {
        let left = if side == game.to_move() { time_left(cx, game, side)? } else { game.time_for_turn(side) };
        let undone = game.turns()[turns..].iter().filter(|turn| turn.start().side_to_move() == side).count();
        // Nobody is left with too little to move.
        set_bank(cx, game, side, Some(Seconds(left.0 - increment.0 * undone as i64).max(increment.min(left))))?;
    }
    Ok(())
}

fn time_left(cx: &Context, game: &HostedGame, mover: Side) -> Result<Seconds, StoreError> {
    let deadline = deadline_of(cx, game, mover)?;
    Ok(deadline.map_or(game.time_for_turn(mover), |deadline| time_left_at(cx.now, deadline, game, mover)))
}

fn set_bank(cx: &Context, game: &mut HostedGame, side: Side, bank: Option<Seconds>) -> Result<(), StoreError> {
    if game.seats[side].bank == bank {
        return Ok(());
    }
    game.seats[side].bank = bank;
    store::clocks::set_bank(cx.db, game.id, side, bank)
}

/// Cancels all of a game's timers, and takes down its reminder.
pub(super) fn clear(cx: &Context, game: GameId) -> Handled {
    for timer in [Timer::Deadline, Timer::Reminder, Timer::Abandonment, Timer::RazanaTurn] {
        store::timers::cancel(cx.db, timer(game))?;
    }
    store::clocks::set_time_left(cx.db, game, None)?;
    take_down_reminder(cx, game)
}

fn take_down_reminder(cx: &Context, game: GameId) -> Handled {
    let reminder = ViewSubject::Reminder(game);
    match store::views::load(cx.db, reminder)? {
        // No revision of the reminder will do, so it stays owed until it is gone.
        Some(_) => Ok(vec![outbox::owe_view(cx, reminder, Revision::NEVER)?]),
        None => Ok(Vec::new()),
    }
}

/// What the deadline would be if the board were delivered now.
pub fn deadline_on_delivery(cx: &Context, game: &HostedGame) -> Result<Option<Timestamp>, StoreError> {
    deadline_of(cx, game, game.to_move())
}

fn deadline_of(cx: &Context, game: &HostedGame, mover: Side) -> Result<Option<Timestamp>, StoreError> {
    if let Some(time_left) = store::clocks::time_left(cx.db, game.id)? {
        return Ok(Some(cx.now + time_left));
    }
    let Some(deadline) = store::timers::due_at(cx.db, Timer::Deadline(game.id))? else { return Ok(None) };
    let is_dithering = game.changes_in_turn > SPARE_TAPS + 2 * game.play.game.chain().played().len() as u32;
    Ok(Some(match board_owed_since(cx, game)? {
        Some(since) if !is_dithering || cx.now - since > USUAL_DELIVERY => {
            cx.now + time_left_at(since, deadline, game, mover)
        }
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
    if let Some(before) = game.terms.pace.reminder_before()
        && deadline - before > cx.now
    {
        store::timers::set(cx.db, Timer::Reminder(game.id), deadline - before)?;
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
    store::clocks::set_time_left(cx.db, game.id, Some(time_left_at(since, deadline, game, game.to_move())))?;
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
fn time_left_at(moment: Timestamp, deadline: Timestamp, game: &HostedGame, mover: Side) -> Seconds {
    (deadline - moment).clamp(Seconds(0), game.time_for_turn(mover))
}

/// Since when the channel has lacked the current position, if it does.
fn board_owed_since(cx: &Context, game: &HostedGame) -> Result<Option<Timestamp>, StoreError> {
    let subject = ViewSubject::Game(game.id);
    if store::views::load(cx.db, subject)?.is_some_and(|view| view.revision == game.revision) {
        return Ok(None);
    }
    Ok(store::outbox::arrears(cx.db, Owed::View(subject))?.map(|arrears| arrears.since))
}
