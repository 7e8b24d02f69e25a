//! `/hint`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::protocol::{Action, Button, Effect, Handled, Message, Tone};
use crate::app::study::hint::{self, HintDetail};
use crate::model::{GameId, HostedGame, Revision, Stamped};
use crate::text::say;

/// Asks first if the hint would cost the caller a level.
pub fn run(cx: &Context, caller: &Caller, game: &HostedGame) -> Handled {
    hint::ensure_allowed(cx.db, game, caller.side_in(game)?)?;
    if let Some(level) = game.level_at_stake() {
        let action = Action::HintStone { game: game.stamped(), revision: game.revision };
        let confirm = Button::new(Tone::Danger, say!("confirm"), action);
        return Ok(vec![Effect::Whisper(Message::from(say!("hint-ask", level = level.number())).buttons([confirm]))]);
    }
    Ok(vec![Effect::Whisper(say!("razana-thinking").into()), hint::job(game, caller.user.id, HintDetail::Stone)])
}

pub fn press(cx: &Context, caller: &Caller, game: Stamped<GameId>, revision: Revision, detail: HintDetail) -> Handled {
    let game = caller.game(game)?;
    let side = caller.side_in(&game)?;
    if game.revision != revision {
        return Err(say!("hint-stale").into());
    }
    hint::ensure_allowed(cx.db, &game, side)?;
    Ok(vec![Effect::Rewrite(say!("razana-thinking").into()), hint::job(&game, caller.user.id, detail)])
}
