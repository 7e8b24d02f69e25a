//! Opening a tournament, joining it and leaving it.

use super::{save, save_as_news};
use crate::app::context::Context;
use crate::app::games::start;
use crate::app::outbox;
use crate::app::protocol::Handled;
use crate::model::{Entrant, Member, MemberId, Seconds, Timer, Tournament, TournamentState, ViewSubject};
use crate::store::{self, StoreError};
use crate::text::say;

/// In one server.
const MOST_UNFINISHED: usize = 10;

pub fn open(cx: &Context, mut new: Tournament) -> Handled {
    if store::tournaments::unfinished_in(cx.db, new.place.scope)?.len() >= MOST_UNFINISHED {
        return Err(say!("tournament-too-many", most = MOST_UNFINISHED).into());
    }
    new.id = store::tournaments::add(cx.db, &new)?;
    if let Some(moment) = new.starts_at {
        store::timers::set(cx.db, Timer::TournamentStart(new.id), moment)?;
    }
    Ok(vec![save_as_news(cx, &mut new)?])
}

/// Somebody who had withdrawn goes on with the points that they had.
pub fn join(cx: &Context, mut tournament: Tournament, member: &Member) -> Handled {
    let crosstable = &tournament.crosstable;
    let most = crosstable.format.most_players();
    start::ensure_not_barred(cx.db, tournament.place.scope, member)?;
    if crosstable.is_playing(member.id) {
        return Err(say!("tournament-joined-already").into());
    }
    let is_returning = crosstable.entrant(member.id).is_some();
    if !(tournament.takes_entries() || is_returning && tournament.takes_returns()) {
        return Err(say!("tournament-closed").into());
    }
    if !is_returning && crosstable.entrants.len() >= most {
        return Err(say!("tournament-full", most = most).into());
    }
    let season = store::servers::season(cx.db, tournament.place.scope)?;
    let rating = store::ratings::standing(cx.db, member.id, season)?.rating.value.round() as i32;
    store::tournaments::save_entrant(
        cx.db,
        tournament.id,
        Entrant { member: member.id, rating, has_withdrawn: false },
    )?;
    Ok(vec![save(cx, &mut tournament)?])
}

/// Before the start that leaves no trace. After it their results stay, and so does a game that is going.
pub fn withdraw(cx: &Context, mut tournament: Tournament, member: MemberId) -> Handled {
    if tournament.is_over() || !tournament.crosstable.is_playing(member) {
        return Err(say!("tournament-not-entered").into());
    }
    strike_out(cx, &mut tournament, member)?;
    Ok(vec![save(cx, &mut tournament)?])
}

pub(super) fn strike_out(cx: &Context, tournament: &mut Tournament, member: MemberId) -> Result<(), StoreError> {
    if tournament.state == TournamentState::Open {
        store::tournaments::delete_entrant(cx.db, tournament.id, member)?;
        return store::erasure::forget_if_unused(cx.db, member);
    }
    for entrant in tournament.crosstable.entrants.iter_mut().filter(|entrant| entrant.member == member) {
        entrant.has_withdrawn = true;
        store::tournaments::save_entrant(cx.db, tournament.id, *entrant)?;
    }
    Ok(())
}

/// For somebody who is barred, or who is deleting their data. Call it before any game of theirs is resigned, since that
/// may pair a round.
pub fn withdraw_from_all(cx: &Context, member: MemberId) -> Result<(), StoreError> {
    for id in store::tournaments::entered_by(cx.db, member)? {
        if let Some(mut tournament) = store::tournaments::load(cx.db, id)?.filter(|found| !found.is_over()) {
            strike_out(cx, &mut tournament, member)?;
            save(cx, &mut tournament)?;
            // If they are deleting their data, their name is gone by then.
            outbox::leave_until(cx, ViewSubject::Tournament(id), cx.now + Seconds(5))?;
        }
    }
    Ok(())
}
