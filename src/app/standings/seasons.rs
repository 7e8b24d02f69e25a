//! Seasons, and what is remembered for the length of one.

use crate::app::context::Context;
use crate::model::{Member, Scope, Season};
use crate::store::{self, StoreError};

pub fn end(cx: &Context, scope: Scope, season: Season) -> Result<(), StoreError> {
    store::servers::end_season(cx.db, scope, season, cx.now)?;
    store::fingerprints::delete_all(cx.db, scope)
}

/// For a member who is about to be forgotten. If they have played anybody this season, the limits on
/// ratings and wins must still know them, or they could come back as a new opponent again and again.
pub fn keep_fingerprint(cx: &Context, scope: Scope, member: &Member) -> Result<(), StoreError> {
    let Scope::Server(server) = scope else { return Ok(()) };
    let season_began = store::servers::start_of_current_season(cx.db, scope)?;
    if store::history::has_met_anyone_since(cx.db, member.id, season_began)? {
        store::fingerprints::keep(cx.db, server, member.user.id, member.counts_as)?;
    }
    Ok(())
}
