//! `/resign`.

use super::{Action, Button, Call, Effect, Handled, Message, Tone, lifecycle, view};
use crate::model::GameId;
use crate::rules::Ending;
use crate::text::say;

pub fn ask(call: &Call) -> Handled {
    let game = call.own_game()?;
    let opponent = view::name(&game, !call.side_in(&game)?);
    let question = say!("resign-ask", name = opponent, counts = game.both_have_moved());
    let confirm = Button::new(Tone::Danger, say!("confirm"), Action::Resign { game: game.id });
    Ok(vec![Effect::Whisper(Message::from(question).buttons([confirm]))])
}

pub fn confirm(call: &Call, id: GameId) -> Handled {
    let game = call.game(id)?;
    let side = call.side_in(&game)?;
    let mut effects = vec![Effect::Rewrite(say!("resign-done").into())];
    effects.extend(lifecycle::forfeit(call, game, side, Ending::Resignation)?);
    Ok(effects)
}
