//! What a front end does with the outbox itself.

use super::Runtime;
use crate::app::Context;
use crate::app::outbox::{self, Undelivered};
use crate::app::protocol::{Addressee, Effect, Reply};
use crate::model::{Leftover, Owed, Place, RemovalId};
use crate::store;

impl Runtime {
    /// Takes up to `most` of the outbox's writes whose time has come.
    pub async fn take_owed(&self, most: u32) -> Vec<Reply> {
        let due = self.write(move |cx| store::outbox::take_due(cx.db, cx.now, most)).await;
        let reply = |owed| {
            let effect = match owed {
                Owed::View(subject) => Effect::Show(subject),
                Owed::Removal(id) => Effect::Remove(id),
            };
            Reply::new(Addressee::default(), Ok(vec![effect]))
        };
        due.unwrap_or_default().into_iter().map(reply).collect()
    }

    /// For a message of the front end's own, which must not outlive its reply even if the program is killed.
    pub async fn owe_removal(&self, place: Place, leftover: Leftover) -> Option<RemovalId> {
        self.write(move |cx| store::outbox::owe_removal(cx.db, place, &leftover, cx.now)).await
    }

    /// With a success, the removal is no longer owed.
    pub async fn conclude_removal(&self, id: RemovalId, result: Result<(), Undelivered>) {
        let conclude = move |cx: &Context| match result {
            Ok(()) => store::outbox::delete(cx.db, Owed::Removal(id)),
            Err(why) => outbox::postpone(cx, Owed::Removal(id), why),
        };
        self.write(conclude).await;
    }
}
