//! Undoing a moderator's void.

use super::{save, threads, turn};
use crate::app::context::{Context, Event};
use crate::app::protocol::Handled;
use crate::model::{GameEnd, HostedGame};
use crate::rules::Outcome;
use crate::store;
use crate::store::voids::Voided;
use crate::text::say;

pub fn undo_void(cx: &Context, game: &HostedGame) -> Handled {
    let voided = store::voids::find(cx.db, game.id)?.ok_or(say!("unvoid-nothing", game = game.id))?;
    store::voids::restore_seats(cx.db, game.id)?;
    let game = store::games::load(cx.db, game.id)?.ok_or(say!("no-such-game"))?;
    match voided {
        Voided::Ended(outcome) => restore_result(cx, game, outcome),
        Voided::Live => resume(cx, game),
    }
}

fn restore_result(cx: &Context, mut game: HostedGame, outcome: Outcome) -> Handled {
    game.end = game.end.map(|end| GameEnd { outcome, ..end });
    let tell = game.to_move();
    let effects = save::as_news(cx, &mut game, tell)?;
    cx.raise(Event::VoidUndone(game));
    Ok(effects)
}

/// The player to move has the time that they had when their turn began.
fn resume(cx: &Context, mut game: HostedGame) -> Handled {
    if game.slot.is_some() || game.awaits_thread || game.has_a_former_player() {
        return Err(say!("unvoid-impossible", game = game.id).into());
    }
    if threads::is_a_player_busy(cx.db, &game, game.place.channel)? {
        return Err(say!("unvoid-busy", game = game.id).into());
    }
    game.end = None;
    store::games::reseat(cx.db, &game)?;
    cx.raise(Event::VoidUndone(game.clone()));
    turn::begin_with_card(cx, game)
}
