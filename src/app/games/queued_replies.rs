//! Conditional replies. They are kept for one turn, and nobody else learns of one unless it is played.

use crate::app::context::Context;
use crate::app::protocol::Failure;
use crate::model::{HostedGame, OfferKind, QueuedReply};
use crate::rules::Side;
use crate::store::{self, Db, StoreError};
use crate::text::say;

pub fn ensure_allowed(game: &HostedGame, side: Side) -> Result<(), Failure> {
    if !game.allows_queued_replies() {
        return Err(say!("reply-not-slow").into());
    }
    if side == game.to_move() {
        return Err(say!("reply-own-turn").into());
    }
    Ok(())
}

pub fn of(db: &Db, game: &HostedGame) -> Result<Vec<QueuedReply>, StoreError> {
    store::queued_replies::load(db, game.id, game.play.game.position())
}

/// It takes the place of any other reply to the same turn.
pub fn add(cx: &Context, game: &HostedGame, new: QueuedReply) -> Result<(), Failure> {
    let mut replies = of(cx.db, game)?;
    replies.retain(|earlier| !earlier.answers(new.reply.start()));
    if replies.len() >= QueuedReply::MOST {
        return Err(say!("reply-too-many", most = QueuedReply::MOST).into());
    }
    replies.push(new);
    Ok(store::queued_replies::save(cx.db, game.id, &replies)?)
}

pub fn drop_all(cx: &Context, game: &HostedGame) -> Result<(), StoreError> {
    store::queued_replies::save(cx.db, game.id, &[])
}

/// Plays the reply that fits the turn that has just been played, if there is one.
pub(super) fn play_if_due(cx: &Context, game: &mut HostedGame) -> Result<(), StoreError> {
    let waiter = game.to_move();
    // The reply would decline an offer that its player may not have seen.
    let has_offer_to_answer = game.offers.open(OfferKind::Draw).is_some_and(|offer| offer.by != waiter);
    let may_reply = game.allows_queued_replies() && game.play.game.outcome().is_none() && !has_offer_to_answer;
    let Some(last) = game.turns().last().filter(|_| may_reply) else { return Ok(()) };
    let replies = store::queued_replies::load(cx.db, game.id, last.start())?;
    if let Some(due) = replies.iter().find(|queued| queued.answers(game.play.game.position())) {
        game.play.game.push(&due.reply);
        game.offers.turn_played(waiter);
        game.last_turn_was_queued = true;
    }
    Ok(())
}
