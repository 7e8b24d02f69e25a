//! Owing a channel a write, and what becomes of one that fails.
//!
//! The debt is stored in the transaction that causes it. The effect that is returned is only the first try.

use super::context::Context;
use super::protocol::Effect;
use crate::model::{Leftover, Notice, Owed, Place, Posted, RemovalId, Revision, Seconds, Timestamp, ViewSubject};
use crate::store::{self, StoreError};

/// Discord is in trouble, and the bot should notice soon when it no longer is.
const LONGEST_PAUSE: Seconds = Seconds(15);
/// Somebody must change a setting, and Discord bans an address that is refused too often.
const LONGEST_PAUSE_WHEN_REFUSED: Seconds = Seconds::hours(1);
const GIVEN_UP_AFTER: Seconds = Seconds::days(14);

/// Why a write did not get through.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Undelivered {
    /// Nothing was written, and nothing can be for this long.
    Later(Seconds),
    /// It may or may not have been written, and may well work next time.
    Failed,
    /// Nothing was written, and nothing will be until something changes in the channel.
    Refused,
    /// There is no way to write it, or nothing left to write to.
    Impossible,
}

pub fn owe_view(cx: &Context, subject: ViewSubject, revision: Revision) -> Result<Effect, StoreError> {
    store::views::add(cx.db, subject)?;
    store::outbox::owe_view(cx.db, subject, revision, cx.now)?;
    Ok(Effect::Show(subject))
}

/// With no first try, since there may be thousands. They go at the pace at which the outbox is emptied.
pub fn owe_view_at_leisure(cx: &Context, subject: ViewSubject, revision: Revision) -> Result<(), StoreError> {
    owe_view(cx, subject, revision)?;
    leave_until(cx, subject, cx.now)
}

/// For a view that has just been owed, and whose first try is not to be made.
pub fn leave_until(cx: &Context, subject: ViewSubject, moment: Timestamp) -> Result<(), StoreError> {
    store::outbox::give_back(cx.db, Owed::View(subject), moment, 0)
}

pub fn owe_removal(cx: &Context, place: Place, leftover: &Leftover) -> Result<Effect, StoreError> {
    store::outbox::owe_removal(cx.db, place, leftover, cx.now).map(Effect::Remove)
}

/// Calls off the removal if a view follows its message, as when a press has shown the message to be the newest, or
/// a challenge's has become its board. The view owes a removal of its own when it moves on.
pub fn spare_if_followed(cx: &Context, removal: RemovalId, found: &Posted) -> Result<bool, StoreError> {
    let is_followed = store::views::is_followed(cx.db, found.id)?;
    if is_followed {
        // A press tells a view only the id, and without the bot that is not enough to delete the message later.
        store::views::supply_bookmark(cx.db, found, cx.now)?;
        store::outbox::delete(cx.db, Owed::Removal(removal))?;
    }
    Ok(is_followed)
}

pub fn owe_notice(cx: &Context, notice: Notice) -> Result<Effect, StoreError> {
    owe_view(cx, ViewSubject::Notice(store::notices::add(cx.db, notice)?), Notice::REVISION)
}

/// Sets the time of the next try, or gives the write up.
pub fn postpone(cx: &Context, owed: Owed, why: Undelivered) -> Result<(), StoreError> {
    let Some(arrears) = store::outbox::arrears(cx.db, owed)? else { return Ok(()) };
    // A view is kept, since the next press or command in its channel may open a way.
    let is_pointless = why == Undelivered::Impossible && matches!(owed, Owed::Removal(_));
    if is_pointless || cx.now - arrears.since > GIVEN_UP_AFTER {
        return give_up(cx, owed);
    }
    let doubling = Seconds(1 << arrears.failures.min(16));
    let (pause, failures) = match why {
        // The present second is partly over.
        Undelivered::Later(wait) => (wait + Seconds(1), arrears.failures),
        Undelivered::Failed => (doubling.min(LONGEST_PAUSE), arrears.failures + 1),
        Undelivered::Refused | Undelivered::Impossible => {
            (doubling.min(LONGEST_PAUSE_WHEN_REFUSED), arrears.failures + 1)
        }
    };
    store::outbox::give_back(cx.db, owed, cx.now + pause, failures)
}

fn give_up(cx: &Context, owed: Owed) -> Result<(), StoreError> {
    match owed {
        Owed::View(ViewSubject::Notice(notice)) => store::notices::delete(cx.db, notice),
        Owed::View(subject @ ViewSubject::Reminder(_)) => store::views::delete(cx.db, subject),
        _ => store::outbox::delete(cx.db, owed),
    }
}
