//! Deletes a message of no more use, unless it has turned out to be one that a view follows.

use super::Runtime;
use super::frontend::Frontend;
use crate::app::outbox::{self, Undelivered};
use crate::model::{Leftover, Posted, Removal, RemovalId};
use crate::store;

/// If it fails, it stays in the outbox.
pub async fn remove(runtime: &Runtime, frontend: &mut impl Frontend, id: RemovalId) {
    let owed = frontend.wait(runtime.read(move |cx| store::outbox::removal(cx.db, id))).await;
    let Some(Removal { place, leftover }) = owed.flatten() else { return };
    let result = async {
        let Some(found) = frontend.find_leftover(place, &leftover).await? else { return Ok(()) };
        if frontend.wait(spare(runtime, id, &found)).await? { Ok(()) } else { frontend.remove(place, &found).await }
    };
    let result = result.await;
    frontend.wait(runtime.conclude_removal(id, result)).await;
}

/// See [`outbox::spare_if_followed`]. That is rare, so it first looks without the write lock.
async fn spare(runtime: &Runtime, id: RemovalId, found: &Leftover) -> Result<bool, Undelivered> {
    let Some(message) = found.message else { return Ok(false) };
    let found = Posted { id: message, bookmark: found.bookmark.clone() };
    let is_spared = match runtime.database.read(move |db| store::views::is_followed(db, message)).await {
        Some(true) => runtime.write(move |cx| outbox::spare_if_followed(cx, id, &found)).await,
        other => other,
    };
    is_spared.ok_or(Undelivered::Failed)
}
