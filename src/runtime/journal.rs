//! What has been learnt of a view while it is being brought up to date, and the storing of that.

use std::time::Duration;

use super::Runtime;
use crate::app::Context;
use crate::app::outbox::Undelivered;
use crate::app::posts::{self, ShowOutcome, ShowReport};
use crate::app::protocol::{Disposition, Effect, Handled};
use crate::model::{Bookmark, ChannelId, Posted, ThreadFault, ThreadId, UnsurePost};

/// A user is waiting for the message, which matters more than the note if the database is slow.
const PATIENCE: Duration = Duration::from_millis(400);

pub struct Journal<'a> {
    runtime: &'a Runtime,
    pub(super) report: ShowReport,
    /// The first tries of the further writes that are owed by now.
    effects: Vec<Effect>,
}

impl<'a> Journal<'a> {
    pub(super) fn new(runtime: &'a Runtime, report: ShowReport) -> Self {
        Self { runtime, report, effects: Vec::new() }
    }

    /// Stores how to find the message that is about to be sent, in case its answer or the program is lost.
    pub async fn note(&mut self, bookmark: Bookmark) {
        // If it is being sent again, the first try may be the one that arrived.
        let revision = self.report.view.unsure.as_ref().map_or(self.report.revision, |unsure| unsure.revision);
        self.report.view.unsure = Some(UnsurePost { bookmark, revision });
        tokio::time::timeout(PATIENCE, self.store(ShowOutcome::Partway)).await.ok();
    }

    /// The view follows `posted` from now on, and its earlier message is to go.
    pub(super) fn follow(&mut self, posted: Posted) {
        let id = posted.id;
        if let Some(earlier) = self.report.view.message.replace(posted)
            && earlier.id != id
        {
            self.report.leftovers.push(earlier.into());
        }
    }

    /// Gives the further writes that are owed.
    pub(super) async fn close(mut self, outcome: ShowOutcome) -> Vec<Effect> {
        self.store(outcome).await.ok();
        self.effects
    }

    /// Stores that the message has arrived, before something else is done that depends on it.
    pub(super) async fn store_partway(&mut self) -> Result<(), Undelivered> {
        self.store(ShowOutcome::Partway).await
    }

    pub(super) async fn note_thread(
        &mut self,
        thread: ThreadId,
        opened: Result<ChannelId, ThreadFault>,
    ) -> Result<(), Undelivered> {
        self.transact(move |cx| posts::record_thread(cx, thread, opened)).await
    }

    async fn store(&mut self, outcome: ShowOutcome) -> Result<(), Undelivered> {
        let report = ShowReport { outcome, ..self.report.clone() };
        self.transact(move |cx| posts::record(cx, &report)).await?;
        // Only now: a removal that is owed twice wastes a request or two, but one that is dropped leaves a stray.
        self.report.leftovers.clear();
        Ok(())
    }

    async fn transact(&mut self, work: impl FnOnce(&Context) -> Handled + Send + 'static) -> Result<(), Undelivered> {
        let reply = self.runtime.transact(Default::default(), work).await;
        if reply.disposition != Disposition::Done {
            return Err(Undelivered::Failed);
        }
        self.effects.extend(reply.effects);
        Ok(())
    }
}
