//! Telling channels what an organiser or a moderator has done.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::outbox;
use crate::app::protocol::{Effect, Handled};
use crate::model::{Act, Announcement, Notice, NoticeKind, Place};

/// Owes it to the caller's channel, and to `elsewhere` if that is another.
pub fn notice(cx: &Context, caller: &Caller, kind: &NoticeKind, elsewhere: Option<Place>) -> Handled {
    let mut effects = Vec::new();
    for place in [caller.place].into_iter().chain(elsewhere.filter(|other| other.channel != caller.place.channel)) {
        effects.push(outbox::owe_notice(cx, Notice { place, language: caller.public_language, kind: kind.clone() })?);
    }
    Ok(effects)
}

/// Says it ahead of its `effects`, and where its players are too, since they may not see the caller's channel.
pub fn act(cx: &Context, caller: &Caller, act: Act, players_place: Option<Place>, effects: Vec<Effect>) -> Handled {
    let kind = NoticeKind::Announcement(Announcement { organiser: caller.enrol()?.id, act });
    Ok(notice(cx, caller, &kind, players_place)?.into_iter().chain(effects).collect())
}
