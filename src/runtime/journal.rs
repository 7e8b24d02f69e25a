//! What has been learnt of a view while it is being brought up to date, and the storing of that.

use std::time::Duration;

use super::Runtime;
use crate::app::posts::{self, ShowOutcome, ShowReport};
use crate::app::protocol::Effect;
use crate::model::{Bookmark, Posted, UnsurePost};

/// A user is waiting for the message, which matters more than the note if the database is slow.
const PATIENCE: Duration = Duration::from_millis(400);

pub struct Journal<'a> {
    runtime: &'a Runtime,
    pub(super) report: ShowReport,
    /// Those that are owed by now.
    removals: Vec<Effect>,
}

impl<'a> Journal<'a> {
    pub(super) fn new(runtime: &'a Runtime, report: ShowReport) -> Self {
        Self { runtime, report, removals: Vec::new() }
    }

    /// Stores how to find the message that is about to be sent, in case its answer or the program is lost.
    pub async fn note(&mut self, bookmark: Bookmark) {
        self.report.view.unsure = Some(UnsurePost { bookmark, revision: self.report.revision });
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

    /// Gives the removals that are owed.
    pub(super) async fn close(mut self, outcome: ShowOutcome) -> Vec<Effect> {
        self.store(outcome).await;
        self.removals
    }

    async fn store(&mut self, outcome: ShowOutcome) {
        let report = ShowReport { outcome, ..self.report.clone() };
        self.report.leftovers.clear();
        let reply = self.runtime.transact(Default::default(), move |cx| posts::record(cx, &report)).await;
        self.removals.extend(reply.effects.into_iter().filter(|effect| matches!(effect, Effect::Remove(_))));
    }
}
