//! Deletes a message of no more use, unless it has turned out to be one that a view follows.

use super::Runtime;
use super::frontend::Frontend;
use crate::app::outbox::{self, Undelivered};
use crate::model::{MessageId, Removal, RemovalId};
use crate::store;

/// If it fails, it stays in the outbox.
pub async fn remove(runtime: &Runtime, frontend: &mut impl Frontend, id: RemovalId) {
    let owed = frontend.wait(runtime.read(move |cx| store::outbox::removal(cx.db, id))).await;
    let Some(Removal { place, leftover }) = owed.flatten() else { return };
    let result = async {
        let Some(found) = frontend.find_leftover(place, &leftover).await? else { return Ok(()) };
        match found.message {
            Some(message) if frontend.wait(spare(runtime, id, message)).await? => Ok(()),
            _ => frontend.remove(place, &found).await,
        }
    };
    let result = result.await;
    frontend.wait(runtime.conclude_removal(id, result)).await;
}

/// See [`outbox::spare_if_followed`]. Nearly no message is, so it first looks without the write lock.
async fn spare(runtime: &Runtime, id: RemovalId, message: MessageId) -> Result<bool, Undelivered> {
    let is_spared = match runtime.database.read(move |db| store::views::is_followed(db, message)).await {
        Some(true) => runtime.write(move |cx| outbox::spare_if_followed(cx, id, message)).await,
        other => other,
    };
    is_spared.ok_or(Undelivered::Failed)
}
