//! The daily puzzle in a server's channel for news. There is none until a manager names one.

use super::context::Context;
use super::outbox;
use crate::model::{DailyPost, Day, NewsChannel, Owed, PersonId, Scope, Timer, ViewSubject};
use crate::store::{self, Db, StoreError};

/// Today's puzzle is posted at once, unless that channel has had it.
pub fn start(cx: &Context, channel: NewsChannel) -> Result<(), StoreError> {
    store::news::set_channel(cx.db, channel)?;
    post_daily_puzzle(cx, channel.place.scope)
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
    let (id, post) = match store::news::latest_post(cx.db, scope)? {
        Some((id, post)) if is_current(&post) => (id, post),
        _ => {
            let post = DailyPost { channel, day, solvers: store::news::count_solvers(cx.db, scope, day)? };
            (store::news::add_post(cx.db, post)?, post)
        }
    };
    outbox::owe_view_at_leisure(cx, ViewSubject::DailyPuzzle(id), post.revision())
}

/// Counts the person in each server where they have played.
pub fn on_daily_solved(cx: &Context, person: PersonId, day: Day) -> Result<(), StoreError> {
    for membership in store::people::memberships(cx.db, person)? {
        if membership.has_played
            && store::news::channel(cx.db, membership.scope)?.is_some()
            && let Some((id, mut post)) = store::news::latest_post(cx.db, membership.scope)?
            && post.day == day
        {
            post.solvers += 1;
            store::news::set_solvers(cx.db, id, post.solvers)?;
            outbox::owe_view_at_leisure(cx, ViewSubject::DailyPuzzle(id), post.revision())?;
        }
    }
    Ok(())
}

/// Whether the latest post has been tried in vain.
pub fn is_stuck(db: &Db, scope: Scope) -> Result<bool, StoreError> {
    let Some((post, _)) = store::news::latest_post(db, scope)? else { return Ok(false) };
    let arrears = store::outbox::arrears(db, Owed::View(ViewSubject::DailyPuzzle(post)))?;
    Ok(arrears.is_some_and(|arrears| arrears.failures > 0))
}
