//! `/draw`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::games::{offers, razana};
use crate::app::protocol::Handled;
use crate::model::{HostedGame, OfferKind};
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller, game: HostedGame) -> Handled {
    let side = caller.side_in(&game)?;
    if !game.both_have_moved() {
        return Err(say!("draw-too-early").into());
    }
    let razana_must_decide = game.razana().is_some() && game.offers.open(OfferKind::Draw).is_none();
    if razana_must_decide {
        Ok(razana::consider_draw(&game, side, caller.user.id))
    } else {
        offers::make(cx, game, side, OfferKind::Draw)
    }
}
