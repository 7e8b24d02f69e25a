//! `/privacy`.

use super::caller::Caller;
use crate::app::context::Context;
use crate::app::people;
use crate::app::protocol::{Action, Button, Effect, File, Handled, Message, Tone};
use crate::model::GameId;
use crate::store;
use crate::text::say;

pub fn run() -> Handled {
    let buttons = [
        Button::new(Tone::Main, say!("privacy-export"), Action::Export {}),
        Button::new(Tone::Danger, say!("privacy-delete"), Action::AskToErase {}),
    ];
    Ok(vec![Effect::Whisper(Message::from(say!("privacy")).buttons(buttons))])
}

/// With `before`, the file holds only the games that are older.
pub fn export(cx: &Context, caller: &Caller, before: Option<GameId>) -> Handled {
    let export = store::export::of_person(cx.db, caller.person, before)?;
    let older = export
        .continues_before
        .map(|game| Button::new(Tone::Main, say!("privacy-export-older"), Action::ExportBefore { game }));
    let file = File::Bytes { name: "fanorona-data.json", bytes: export.json.into() };
    let line = say!("privacy-exported", has_older = older.is_some());
    Ok(vec![Effect::Whisper(Message::from(line).file(file).buttons(older))])
}

pub fn ask_to_erase() -> Handled {
    Ok(vec![Effect::Rewrite(Message::confirming(say!("privacy-delete-ask"), Action::Erase {}))])
}

pub fn erase(cx: &Context, caller: &Caller) -> Handled {
    let Some(person) = caller.person else { return Ok(vec![Effect::Rewrite(say!("privacy-nothing").into())]) };
    let mut effects = vec![Effect::Rewrite(say!("privacy-delete-begun").into())];
    effects.extend(people::erase(cx, person)?);
    Ok(effects)
}
