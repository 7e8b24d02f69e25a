//! `/privacy`.

use super::{Action, Button, Call, Effect, File, Handled, Message, Tone, lifecycle};
use crate::rules::{Ending, Side};
use crate::text::say;

pub fn show() -> Handled {
    let buttons = [
        Button::new(Tone::Main, say!("privacy-export"), Action::Export {}),
        Button::new(Tone::Danger, say!("privacy-delete"), Action::AskToErase {}),
    ];
    Ok(vec![Effect::Whisper(Message::from(say!("privacy")).buttons(buttons))])
}

pub fn export(call: &Call) -> Handled {
    let file = File::Bytes { name: "fanorona-data.json", bytes: call.db.export(call.caller.user)?.into() };
    Ok(vec![Effect::Whisper(Message { file: Some(file), ..say!("privacy-exported").into() })])
}

pub fn ask_to_erase() -> Handled {
    let confirm = Button::new(Tone::Danger, say!("confirm"), Action::Erase {});
    Ok(vec![Effect::Rewrite(Message::from(say!("privacy-delete-ask")).buttons([confirm]))])
}

pub fn erase(call: &Call) -> Handled {
    let mut effects = vec![Effect::Rewrite(say!("privacy-deleted").into())];
    for member in call.db.memberships(call.caller.user)? {
        for id in call.db.live_games_of(member)? {
            let Some(game) = call.db.game(id)? else { continue };
            let side = game.side_of(call.caller.user).unwrap_or(Side::Light);
            effects.extend(lifecycle::forfeit(call, game, side, Ending::Resignation)?);
        }
    }
    call.db.erase(call.caller.user)?;
    Ok(effects)
}
