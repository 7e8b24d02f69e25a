//! Draws and takebacks by consent.

use super::{clock, finish, save, turn};
use crate::app::context::Context;
use crate::app::protocol::Handled;
use crate::model::{Focus, HostedGame, Offer, OfferKind, OfferRefusal};
use crate::rules::{Ending, Outcome, Side};
use crate::text::say;

/// Offering a draw to somebody who has offered one accepts it.
pub fn make(cx: &Context, mut game: HostedGame, by: Side, kind: OfferKind) -> Handled {
    let refusal = match game.offers.make(by, kind, cx.new_stamp()) {
        Ok(()) => return save::as_news(cx, &mut game, !by),
        Err(OfferRefusal::AnswerFirst) if kind == OfferKind::Draw => return grant(cx, game, !by, kind),
        Err(OfferRefusal::AnswerFirst) => say!("offer-answer-first"),
        Err(OfferRefusal::AskedAlready) => say!("offer-already-made", kind = kind),
        Err(OfferRefusal::AskedTooOften) => say!("offer-too-often", kind = kind),
    };
    Err(refusal.into())
}

pub fn accept(cx: &Context, game: HostedGame, offer: Offer, side: Side) -> Handled {
    if offer.by == side {
        return Err(say!("offer-own").into());
    }
    grant(cx, game, offer.by, offer.kind)
}

/// The opponent declines, or the maker withdraws.
pub fn close(cx: &Context, mut game: HostedGame, offer: Offer, side: Side) -> Handled {
    game.offers.close(offer, side);
    save::quietly(cx, &mut game)
}

pub(super) fn grant(cx: &Context, mut game: HostedGame, to: Side, kind: OfferKind) -> Handled {
    match kind {
        OfferKind::Draw => finish::finish(cx, game, Outcome::undecided(Ending::Agreement), to),
        OfferKind::Resignation => finish::resign(cx, game, to),
        OfferKind::Takeback => {
            let own_turn = game.last_turn_of(to).ok_or(say!("undo-nothing"))?;
            clock::take_back(cx, &mut game, own_turn)?;
            game.play.game.truncate(own_turn);
            game.play.focus = Focus::default();
            game.last_turn_was_queued = false;
            game.offers.takeback_granted(to);
            turn::begin(cx, game)
        }
    }
}
