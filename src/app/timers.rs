//! What happens with nobody acting.

use super::context::Context;
use super::games::clock;
use super::protocol::Handled;
use super::{challenges, games, matches, news, outbox, people, posts, tournaments};
use crate::model::{Bookmark, Scope, Seconds, Timer, ViewSubject};
use crate::store::{self, StoreError};

/// The timers are looked at this often.
pub const TICK: Seconds = Seconds(1);
/// If ticks are further apart than this, the program or its database was stuck, and nobody could move.
const STALL: Seconds = Seconds(3);

/// Whether players could reach the bot, as a front end reports it at each tick.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Contact {
    /// For how long they could not, beyond what has been reported before.
    pub lost: Seconds,
    /// How long ago the connection last showed that it was alive. It is missing while there is none.
    pub silent_for: Option<Seconds>,
}

/// Gives back all the time since the last run's last tick.
pub fn start(cx: &Context) -> Result<(), StoreError> {
    if let Some(last_tick) = store::timers::pulse(cx.db, cx.now)? {
        // Both moments are rounded down, and the players get the benefit of that.
        store::timers::shift_clocks(cx.db, cx.now - last_tick + Seconds(1))?;
    }
    store::outbox::give_all_back(cx.db, cx.now)
}

/// Notes a tick, and gives back the time in which nobody could move. `jump` is how far the system's clock has been
/// set on or back since the last. Returns how far the deadlines have moved.
pub fn tick(cx: &Context, lost: Seconds, jump: Seconds) -> Result<Seconds, StoreError> {
    store::views::forget_bookmarks(cx.db, cx.now - Bookmark::KEPT_FOR)?;
    let gap = store::timers::pulse(cx.db, cx.now)?.map_or(TICK, |last_tick| cx.now - jump - last_tick);
    let given_back = match gap {
        _ if gap > STALL => gap.max(lost),
        // A jump that an earlier tick saw, but could not store.
        _ if gap < Seconds(0) => gap,
        _ => lost,
    };
    let shift = given_back + jump;
    if shift != Seconds(0) {
        store::timers::shift_clocks(cx.db, shift)?;
    }
    if jump != Seconds(0) {
        store::timers::shift_retries(cx.db, jump)?;
        store::outbox::shift(cx.db, jump)?;
    }
    Ok(shift)
}

/// After time has been given back, owes an edit to those boards whose deadline now misleads.
pub fn correct_deadlines(cx: &Context) -> Result<(), StoreError> {
    for moved in store::clocks::moved_deadlines(cx.db)? {
        if clock::misleads(moved.shown, moved.actual, cx.now) {
            outbox::owe_view_at_leisure(cx, ViewSubject::Game(moved.game), moved.revision)?;
        }
    }
    Ok(())
}

/// Does what is due. A timer is spent in the same transaction, so firing it twice changes nothing,
/// and nor does firing one that has been moved or cancelled meanwhile.
pub fn fire(cx: &Context, timer: Timer) -> Handled {
    let Some(due_at) = store::timers::due_at(cx.db, timer)?.filter(|&due_at| due_at <= cx.now) else {
        return Ok(Vec::new());
    };
    store::timers::cancel(cx.db, timer)?;
    match timer {
        Timer::Deadline(game) => games::finish::on_deadline(cx, game, due_at),
        Timer::Reminder(game) => posts::remind(cx, game),
        Timer::Abandonment(game) => games::finish::on_abandonment(cx, game),
        Timer::RazanaTurn(game) => games::razana::think_again(cx, game),
        Timer::MatchLapse(id) => matches::finish::on_lapse(cx, id),
        Timer::TournamentStart(id) => tournaments::rounds::on_start_time(cx, id),
        Timer::ChallengeExpiry(challenge) => challenges::close::on_expiry(cx, challenge),
        Timer::ChallengeRemoval(challenge) => challenges::close::remove(cx, challenge),
        Timer::AnalysisRemoval(analysis) => {
            store::analyses::delete(cx.db, analysis)?;
            Ok(Vec::new())
        }
        Timer::DailyPuzzle(server) => {
            news::post_daily_puzzle(cx, Scope::Server(server))?;
            Ok(Vec::new())
        }
        Timer::Erasure(person) => people::erase(cx, person),
        Timer::FingerprintExpiry(opponent) => {
            store::fingerprints::delete(cx.db, opponent)?;
            Ok(Vec::new())
        }
    }
}
