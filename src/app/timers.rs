//! What happens with nobody acting.

use super::context::Context;
use super::protocol::{Effect, Handled};
use super::{challenges, games, people, posts};
use crate::model::{Seconds, Timer, ViewSubject};
use crate::store;

/// The timers are looked at this often while players can reach the bot, and not otherwise.
pub const TICK: Seconds = Seconds(2);
/// A longer gap between ticks is time during which nobody could move.
const OUTAGE: Seconds = Seconds(3 * TICK.0);

/// Notes a tick. After an outage it moves every clock on, and shows the boards whose deadline has changed.
pub fn give_back_downtime(cx: &Context) -> Handled {
    let Some(last_tick) = store::timers::pulse(cx.db, cx.now)? else { return Ok(Vec::new()) };
    let gap = cx.now - last_tick;
    if gap <= OUTAGE {
        return Ok(Vec::new());
    }
    let games = store::timers::postpone_clocks(cx.db, gap)?;
    Ok(games.into_iter().map(|game| Effect::Show(ViewSubject::Game(game))).collect())
}

/// Does what is due. A timer is spent in the same transaction, so firing it twice changes nothing,
/// and nor does firing one that has been moved or cancelled meanwhile.
pub fn fire(cx: &Context, timer: Timer) -> Handled {
    let is_due = store::timers::due_at(cx.db, timer)?.is_some_and(|due_at| due_at <= cx.now);
    if !is_due {
        return Ok(Vec::new());
    }
    store::timers::cancel(cx.db, timer)?;
    match timer {
        Timer::Deadline(game) => games::finish::on_deadline(cx, game),
        Timer::Reminder(game) => posts::reminder(cx, game),
        Timer::RazanaTurn(game) => games::razana::think_again(cx, game),
        Timer::ChallengeExpiry(challenge) => challenges::close::on_expiry(cx, challenge),
        Timer::ChallengeRemoval(challenge) => challenges::close::remove(cx, challenge),
        Timer::Erasure(person) => people::erase(cx, person),
        Timer::FingerprintExpiry(opponent) => {
            store::fingerprints::delete(cx.db, opponent)?;
            Ok(Vec::new())
        }
    }
}
