//! The panel of `/settings`.

use strum::VariantArray;

use super::names;
use crate::app::protocol::{Action, Button, Message, Tone};
use crate::model::{Colour, Language, Preferences, Switch};
use crate::text::{Phrase, say};

pub fn panel(preferences: Preferences) -> Message {
    let mut switches = Vec::new();
    for &switch in Switch::VARIANTS {
        let on = preferences.is_on(switch);
        let tone = if on { Tone::Go } else { Tone::Quiet };
        let label = say!("switch", switch = <&str>::from(switch), on = on);
        switches.push(Button::new(tone, label, Action::Switch { switch, on: !on }));
    }
    let mut languages = vec![(names::of_language(None), Action::AutomaticLanguage {})];
    for &language in Language::VARIANTS {
        languages.push((names::of_language(Some(language)), Action::Language { language }));
    }
    let mut colours = vec![(colour_name(None), Action::NoFavourite {})];
    for &colour in Colour::VARIANTS {
        colours.push((colour_name(Some(colour)), Action::Favourite { colour }));
    }
    Message::from(say!("settings"))
        .buttons(switches)
        .menu(say!("settings-language", language = names::of_language(preferences.language)), languages)
        .menu(say!("settings-colour", colour = colour_name(preferences.colour)), colours)
}

fn colour_name(colour: Option<Colour>) -> Phrase {
    match colour {
        Some(colour) => say!("colour", colour = <&str>::from(colour)),
        None => say!("no-favourite"),
    }
}
