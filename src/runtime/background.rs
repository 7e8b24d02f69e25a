//! Work that no request asks for. The replies that it gives are delivered to nobody in particular.

use std::sync::atomic::Ordering::Relaxed;

use super::Runtime;
use crate::app::protocol::{Addressee, Effect, Reply};
use crate::app::timers::{self, Contact};
use crate::app::{Context, Moment};
use crate::model::{Bookmark, Seconds, Timer};
use crate::store::{self, Db, StoreError};
use crate::text::say;

/// The rest wait for the next tick.
const MOST_TIMERS_IN_A_TICK: u32 = 100;

#[derive(Default)]
pub struct Tick {
    pub replies: Vec<Reply>,
    /// A player's time has run out, unless the connection has died unnoticed. The front end should find out.
    pub doubts_connection: bool,
}

/// What a tick's first transaction finds.
struct Due {
    timers: Vec<Timer>,
    deadlines_moved_by: Seconds,
    any_deadline: bool,
}

fn find_due(cx: &Context, contact: Contact, jump: Seconds) -> Result<Due, StoreError> {
    let deadlines_moved_by = timers::tick(cx, contact.lost, jump)?;
    // Nobody loses on time until the connection has shown that it was alive when their time ran out.
    let known_alive_at = contact.silent_for.map(|silence| cx.now - silence);
    let timers = store::timers::due(cx.db, cx.now, known_alive_at, MOST_TIMERS_IN_A_TICK)?;
    let any_deadline = store::timers::is_any_deadline_due(cx.db, cx.now)?;
    Ok(Due { timers, deadlines_moved_by, any_deadline })
}

impl Runtime {
    /// Gives back the time since the last run, and takes up Razana's turns and the deletions that it left.
    /// Call it before serving anybody.
    pub async fn resume(&self) -> Vec<Reply> {
        let retries = self.write(|cx| {
            timers::start(cx)?;
            store::timers::hasten_retries(cx.db, cx.now)
        });
        let retries = retries.await.unwrap_or_default();
        self.deadlines_have_moved.store(true, Relaxed);
        self.fire(retries).await
    }

    /// The progress lines that the last run left up, each with its correction. Call it before serving anybody.
    pub async fn interrupted_jobs(&self) -> Vec<(Bookmark, Reply)> {
        let lines = self.write(|cx| store::progress_lines::take_all(cx.db)).await.unwrap_or_default();
        let correction = || Ok(vec![Effect::Rewrite(say!("job-interrupted").into())]);
        lines.into_iter().map(|(bookmark, language)| (bookmark, Reply::new(language.into(), correction()))).collect()
    }

    /// Gives back lost time, and fires the timers that are due. Call it every [`timers::TICK`].
    pub async fn tick(&self, contact: Contact) -> Tick {
        let clock = self.clock.clone();
        let rng = self.rng.lock().fork();
        let look = move |db: &Db| {
            let jump = clock.catch_up();
            find_due(&Context::new(db, Moment { now: clock.now(), rng }), contact, jump)
        };
        let Some(due) = self.database.write(look).await else { return Tick::default() };
        if due.deadlines_moved_by != Seconds(0) {
            self.deadlines_have_moved.store(true, Relaxed);
        }
        let is_connected = contact.silent_for.is_some();
        if is_connected && self.deadlines_have_moved.swap(false, Relaxed) {
            self.write(timers::correct_deadlines).await;
        }
        let fires_deadline = due.timers.iter().any(|timer| matches!(timer, Timer::Deadline(_)));
        Tick { doubts_connection: due.any_deadline && !fires_deadline, replies: self.fire(due.timers).await }
    }

    /// Copies the database's log into its file. It waits for the disk, so it is no part of a tick.
    pub async fn checkpoint(&self) {
        self.database.checkpoint().await;
    }

    /// Each in a transaction of its own, so that a fault in one leaves the others alone.
    async fn fire(&self, due: Vec<Timer>) -> Vec<Reply> {
        let mut replies = Vec::new();
        for timer in due {
            let reply = self.transact(Addressee::default(), move |cx| timers::fire(cx, timer)).await;
            if !reply.effects.is_empty() {
                replies.push(reply);
            }
        }
        replies
    }
}
