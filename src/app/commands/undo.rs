//! `/undo`.

use super::caller::Caller;
use super::confirm;
use crate::app::context::Context;
use crate::app::games::{offers, razana, turn};
use crate::app::protocol::{Action, Effect, Handled};
use crate::model::{GameId, Gesture, HostedGame, OfferKind, Stamped};
use crate::text::say;

pub fn run(cx: &Context, caller: &Caller, game: HostedGame) -> Handled {
    let side = caller.side_in(&game)?;
    // The steps of one's own unfinished turn need nobody's consent.
    if side == game.to_move() && game.play.allows(&Gesture::Back) {
        return turn::make(cx, game, &Gesture::Back);
    }
    let own_turn = game.last_turn_of(side).ok_or(say!("undo-nothing"))?;
    if game.razana().is_none() {
        return offers::make(cx, game, side, OfferKind::Takeback);
    }
    let Some(level) = game.level_at_stake() else { return razana::take_back(cx, game, side) };
    confirm::ask(say!("undo-ask", level = level.number()), Action::TakeBack { game: game.stamped(), turn: own_turn })
}

pub fn confirm(cx: &Context, caller: &Caller, game: Stamped<GameId>, own_turn: usize) -> Handled {
    let game = caller.game(game)?;
    let side = caller.side_in(&game)?;
    // After any takeback no level is at stake, and the same index may be another turn.
    if game.level_at_stake().is_none() || game.last_turn_of(side) != Some(own_turn) {
        return Err(say!("undo-stale").into());
    }
    let mut effects = vec![Effect::Rewrite(say!("undo-done").into())];
    effects.extend(razana::take_back(cx, game, side)?);
    Ok(effects)
}
