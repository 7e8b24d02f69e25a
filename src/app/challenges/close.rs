//! Ending a challenge, and later removing it.

use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Effect, Handled};
use crate::model::{Challenge, ChallengeId, ChallengeState, Contest, HostedGame, Seconds, Timer, ViewSubject};
use crate::store::{self, StoreError};

/// A challenge is remembered for this long after it ends, so that making it again pings nobody.
pub(super) const REMEMBERED_FOR: Seconds = Seconds::hours(24);

pub fn close(cx: &Context, challenge: &Challenge, state: ChallengeState) -> Result<Effect, StoreError> {
    debug_assert!(challenge.state == ChallengeState::Open && state != ChallengeState::Open);
    let closed = Challenge { state, ..challenge.clone() };
    store::challenges::set_state(cx.db, closed.id, state)?;
    store::timers::cancel(cx.db, Timer::ChallengeExpiry(closed.id))?;
    store::timers::set(cx.db, Timer::ChallengeRemoval(closed.id), cx.now + REMEMBERED_FOR)?;
    outbox::owe_view(cx, ViewSubject::Challenge(closed.id), closed.revision())
}

pub fn on_expiry(cx: &Context, id: ChallengeId) -> Handled {
    let Some(challenge) = store::challenges::load(cx.db, id)? else { return Ok(Vec::new()) };
    Ok(vec![close(cx, &challenge, ChallengeState::Expired)?])
}

/// Closes any challenge to the game that would have come next.
pub fn on_match_ended(cx: &Context, latest: &HostedGame) -> Handled {
    let Some((_, member)) = latest.members().next() else { return Ok(Vec::new()) };
    let mut effects = Vec::new();
    for challenge in store::challenges::open_with(cx.db, member.id)? {
        if challenge.details.contest == Contest::GameAfter(latest.id) {
            effects.push(close(cx, &challenge, ChallengeState::Cancelled)?);
        }
    }
    Ok(effects)
}

/// Whoever was on record only for this challenge goes with it.
pub fn remove(cx: &Context, id: ChallengeId) -> Handled {
    let Some(Challenge { details, .. }) = store::challenges::load(cx.db, id)? else { return Ok(Vec::new()) };
    store::challenges::delete(cx.db, id)?;
    store::erasure::forget_if_unused(cx.db, details.challenger)?;
    if let Some(opponent) = details.opponent {
        store::erasure::forget_if_unused(cx.db, opponent)?;
    }
    Ok(Vec::new())
}
