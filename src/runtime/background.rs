//! Work that no request asks for. Each function gives replies, which the front end delivers to nobody in particular.

use super::Runtime;
use crate::app::protocol::{Effect, Reader, Reply};
use crate::app::timers;
use crate::model::{Bookmark, Seconds, Timer};
use crate::store;
use crate::text::say;

/// The rest wait for the next tick.
const MOST_TIMERS_IN_A_TICK: u32 = 100;
/// A view that has only just changed is still on its way, and needs no repair.
const DELIVERY_TAKES: Seconds = Seconds(5);
/// A view is repaired only for so long, since its channel may be gone for good.
const REPAIRED_FOR: Seconds = Seconds::minutes(5);
const REPAIRED_AT_START_FOR: Seconds = Seconds::days(30);

impl Runtime {
    /// Fires the timers that are due. Call it every [`timers::TICK`] while players can reach the bot.
    /// The time between calls that are further apart is given back to them.
    pub async fn tick(&self) -> Vec<Reply> {
        let downtime = self.transact(Reader::default(), timers::give_back_downtime).await;
        let now = (self.clock)();
        let due = self.database.read(move |db| store::timers::due(db, now, MOST_TIMERS_IN_A_TICK)).await;
        let mut replies = self.fire(due.unwrap_or_default()).await;
        replies.extend(downtime.effects.into_iter().map(reply_of));
        self.database.checkpoint().await;
        replies
    }

    /// Shows again what lately failed to be shown.
    pub async fn repair(&self) -> Vec<Reply> {
        self.views_behind(REPAIRED_FOR, DELIVERY_TAKES).await
    }

    /// Takes up what the last run left undone: views that are behind, Razana's turns and deletions.
    pub async fn resume(&self) -> Vec<Reply> {
        let mut replies = self.views_behind(REPAIRED_AT_START_FOR, Seconds(0)).await;
        let now = (self.clock)();
        let retries = self.database.write(move |db| store::timers::hasten_retries(db, now)).await;
        replies.extend(self.fire(retries.unwrap_or_default()).await);
        replies
    }

    /// The progress lines that the last run left up, each with its correction. Call it before serving anybody.
    pub async fn interrupted_jobs(&self) -> Vec<(Bookmark, Reply)> {
        let lines = self.database.write(store::progress_lines::take_all).await.unwrap_or_default();
        let correction = || Ok(vec![Effect::Rewrite(say!("job-interrupted").into())]);
        lines.into_iter().map(|(bookmark, language)| (bookmark, Reply::new(language.into(), correction()))).collect()
    }

    /// Each in a transaction of its own, so that a fault in one leaves the others alone.
    async fn fire(&self, due: Vec<Timer>) -> Vec<Reply> {
        let mut replies = Vec::new();
        for timer in due {
            let reply = self.transact(Reader::default(), move |cx| timers::fire(cx, timer)).await;
            if !reply.effects.is_empty() {
                replies.push(reply);
            }
        }
        replies
    }

    async fn views_behind(&self, oldest: Seconds, newest: Seconds) -> Vec<Reply> {
        let now = (self.clock)();
        let behind = self.database.read(move |db| store::views::behind(db, now - oldest, now - newest)).await;
        behind.unwrap_or_default().into_iter().map(Effect::Show).map(reply_of).collect()
    }
}

fn reply_of(effect: Effect) -> Reply {
    Reply::new(Reader::default(), Ok(vec![effect]))
}
