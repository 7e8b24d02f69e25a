//! `/resign`.

use super::caller::Caller;
use super::match_buttons;
use crate::app::context::Context;
use crate::app::games::finish;
use crate::app::protocol::{Action, Effect, Handled, Message};
use crate::app::view::names;
use crate::model::{GameId, HostedGame, Stakes, Stamped};
use crate::rules::Side;
use crate::text::say;

/// Between two games of a match, it is the match that there is to give up.
pub fn run(cx: &Context, caller: &Caller) -> Handled {
    match caller.find_waiting_match()? {
        Some(latest) if caller.find_own_game()?.is_none() => match_buttons::ask_to_leave(cx, caller, latest.stamped()),
        _ => ask(caller, &caller.own_game()?),
    }
}

pub fn ask(caller: &Caller, game: &HostedGame) -> Handled {
    Ok(vec![Effect::Whisper(question(game, caller.side_in(game)?))])
}

/// If the stakes are no longer those that were `shown`, it asks again.
pub fn confirm(cx: &Context, caller: &Caller, game: Stamped<GameId>, shown: Stakes) -> Handled {
    let game = caller.game(game)?;
    let side = caller.side_in(&game)?;
    if game.stakes() != shown {
        let mut again = question(&game, side);
        again.lines.insert(0, say!("resign-ask-again"));
        return Err(again.into());
    }
    let mut effects = vec![Effect::Rewrite(say!("resign-done").into())];
    effects.extend(finish::resign(cx, game, side)?);
    Ok(effects)
}

fn question(game: &HostedGame, side: Side) -> Message {
    let stakes = game.stakes();
    let name = names::of_side(game, !side);
    let line = match stakes {
        Stakes::Nothing if game.is_in_tournament => say!("forfeit-ask", name = name),
        _ => say!("resign-ask", name = name, counts = stakes == Stakes::Loss),
    };
    Message::confirming(line, Action::Resign { game: game.stamped(), stakes })
}
