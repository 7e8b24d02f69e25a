//! Seasons, and what is remembered for the length of one.

use super::ranking::Ranking;
use crate::app::context::Context;
use crate::model::{Leaderboard, Member, Scope, Season, Seconds, Timer};
use crate::store::{self, StoreError};

/// The limit on ratings lasts a season, but a server need never end one.
const KEPT_AFTER_RATED_GAMES: Seconds = Seconds::days(365);
/// The limit on wins lasts a day.
const KEPT_AFTER_CASUAL_GAMES: Seconds = Seconds::days(1);

pub fn end(cx: &Context, scope: Scope, season: Season) -> Result<(), StoreError> {
    store::servers::end_season(cx.db, scope, season, cx.now)?;
    // Kept apart from the table, which closes up when somebody deletes their data.
    let table = Ranking::load(cx, scope, Leaderboard::Rating, season)?;
    for (rank, &member) in (1..).zip(&table.members[..table.ranked]) {
        store::ratings::set_final_rank(cx.db, member, season, rank)?;
    }
    for opponent in store::fingerprints::of_server(cx.db, scope)? {
        store::timers::cancel(cx.db, Timer::FingerprintExpiry(opponent))?;
        store::fingerprints::delete(cx.db, opponent)?;
    }
    Ok(())
}

/// For a member who is about to be forgotten. If they have played anybody this season, the limits on
/// ratings and wins must still know them, or they could come back as a new opponent again and again.
pub fn keep_fingerprint(cx: &Context, scope: Scope, member: &Member) -> Result<(), StoreError> {
    let Scope::Server(server) = scope else { return Ok(()) };
    let season_began = store::servers::start_of_current_season(cx.db, scope)?;
    if !store::history::has_met_anyone_since(cx.db, member.id, season_began)? {
        return Ok(());
    }
    store::fingerprints::keep(cx.db, server, member.user.id, member.counts_as)?;
    let standing = store::ratings::standing(cx.db, member.id, store::servers::season(cx.db, scope)?)?;
    let expiry = cx.now + if standing.games > 0 { KEPT_AFTER_RATED_GAMES } else { KEPT_AFTER_CASUAL_GAMES };
    let timer = Timer::FingerprintExpiry(member.counts_as);
    let earlier = store::timers::due_at(cx.db, timer)?.unwrap_or_default();
    store::timers::set(cx.db, timer, expiry.max(earlier))
}
