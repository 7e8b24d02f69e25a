//! The daily puzzle in a server's channel for news. There is none until a manager names one.

use super::context::Context;
use super::outbox;
use crate::model::{DailyPost, DailyPostId, Day, NewsChannel, Owed, PersonId, Scope, Seconds, Timer, ViewSubject};
use crate::store::outbox::Arrears;
use crate::store::{self, Db, StoreError};

/// A channel that has taken no post for this long is gone, or closed to the bot for good.
const GIVEN_UP_AFTER: Seconds = Seconds::days(7);

/// Today's puzzle is posted at once, unless that channel has just had it.
pub fn start(cx: &Context, channel: NewsChannel) -> Result<(), StoreError> {
    let scope = channel.place.scope;
    stop(cx, scope)?;
    store::news::set_channel(cx.db, channel)?;
    post_daily_puzzle(cx, scope)
}

pub fn stop(cx: &Context, scope: Scope) -> Result<(), StoreError> {
    store::news::delete_channel(cx.db, scope)?;
    if let Some((post, _)) = store::news::latest_post(cx.db, scope)? {
        store::outbox::delete(cx.db, Owed::View(ViewSubject::DailyPuzzle(post)))?;
    }
    Ok(())
}

/// Days on which the bot was down are not made up for. The post goes at leisure, as every server's is due at once.
pub fn post_daily_puzzle(cx: &Context, scope: Scope) -> Result<(), StoreError> {
    let (Scope::Server(server), Some(channel)) = (scope, store::news::channel(cx.db, scope)?) else {
        return Ok(());
    };
    let day = cx.now.day();
    store::timers::set(cx.db, Timer::DailyPuzzle(server), day.next().start())?;
    // A later day's post means that the system's clock has been set back.
    let is_current = |post: &DailyPost| post.day >= day && post.channel.place == channel.place;
    let solvers = store::news::count_solvers(cx.db, scope, day)?;
    if let Some((id, post)) = store::news::latest_post(cx.db, scope)?.filter(|(_, post)| is_current(post)) {
        return count(cx, id, DailyPost { solvers: solvers.max(post.solvers), ..post });
    }
    let failing = failing(cx.db, scope)?;
    if failing.is_some_and(|arrears| cx.now - arrears.since > GIVEN_UP_AFTER) {
        return stop(cx, scope);
    }
    let post = DailyPost { channel, day, solvers };
    let subject = ViewSubject::DailyPuzzle(store::news::add_post(cx.db, post)?);
    outbox::owe_view_at_leisure(cx, subject, post.revision())?;
    // Discord bans an address that is refused too often, so the pauses must not start afresh each day.
    failing.map_or(Ok(()), |arrears| store::outbox::set_arrears(cx.db, Owed::View(subject), arrears))
}

fn count(cx: &Context, id: DailyPostId, post: DailyPost) -> Result<(), StoreError> {
    store::news::set_solvers(cx.db, id, post.solvers)?;
    // A post that is failing will have the count when it does get through.
    if failing(cx.db, post.channel.place.scope)?.is_none() {
        outbox::owe_view_at_leisure(cx, ViewSubject::DailyPuzzle(id), post.revision())?;
    }
    Ok(())
}

/// Counts the person in each server where they have played.
pub fn on_daily_solved(cx: &Context, person: PersonId, day: Day) -> Result<(), StoreError> {
    for membership in store::people::memberships(cx.db, person)? {
        if membership.has_played
            && store::news::channel(cx.db, membership.scope)?.is_some()
            && let Some((id, post)) = store::news::latest_post(cx.db, membership.scope)?
            && post.day == day
        {
            count(cx, id, DailyPost { solvers: post.solvers + 1, ..post })?;
        }
    }
    Ok(())
}

/// Nothing unless the latest post has been tried in vain.
pub fn failing(db: &Db, scope: Scope) -> Result<Option<Arrears>, StoreError> {
    let Some((post, _)) = store::news::latest_post(db, scope)? else { return Ok(None) };
    let arrears = store::outbox::arrears(db, Owed::View(ViewSubject::DailyPuzzle(post)))?;
    Ok(arrears.filter(|arrears| arrears.failures > 0))
}
