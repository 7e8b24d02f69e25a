//! `/settings`: one person's preferences, in every server.

use strum::VariantArray;

use super::{Action, Button, Call, Effect, Handled, Message, Tone};
use crate::model::{Colour, Language, Preferences};
use crate::text::{Phrase, say};

#[derive(
    Clone, Copy, Debug, PartialEq, Eq, strum::Display, strum::EnumString, strum::IntoStaticStr, strum::VariantArray,
)]
#[strum(serialize_all = "kebab-case")]
pub enum Switch {
    Pings,
    Challenges,
    TextBoard,
}

impl Switch {
    pub fn of(self, preferences: &mut Preferences) -> &mut bool {
        match self {
            Self::Pings => &mut preferences.pings,
            Self::Challenges => &mut preferences.challenges,
            Self::TextBoard => &mut preferences.text_board,
        }
    }
}

pub fn show(call: &Call) -> Handled {
    Ok(vec![Effect::Whisper(panel(call.preferences))])
}

pub fn change(call: &Call, change: impl FnOnce(&mut Preferences)) -> Handled {
    let mut preferences = call.preferences;
    change(&mut preferences);
    call.db.save_preferences(call.caller.user, preferences)?;
    Ok(vec![Effect::Rewrite(Message { reader: Some(call.reader_with(preferences)), ..panel(preferences) })])
}

pub fn language_name(language: Option<Language>) -> Phrase {
    say!("language", language = language.map_or("auto", <&str>::from))
}

fn panel(mut preferences: Preferences) -> Message {
    let colour_name = |colour: Option<Colour>| {
        colour.map_or(say!("no-favourite"), |colour| say!("colour", colour = <&str>::from(colour)))
    };
    let switches = Switch::VARIANTS.iter().map(|&switch| {
        let on = *switch.of(&mut preferences);
        let label = say!("switch", switch = <&str>::from(switch), on = on);
        Button::new(if on { Tone::Go } else { Tone::Quiet }, label, Action::Switch { switch, on: !on })
    });
    let switches: Vec<_> = switches.collect();
    let languages =
        Language::VARIANTS.iter().map(|&language| (language_name(Some(language)), Action::Language { language }));
    let colours = Colour::VARIANTS.iter().map(|&colour| (colour_name(Some(colour)), Action::Favourite { colour }));
    Message::from(say!("settings"))
        .buttons(switches)
        .menu(
            say!("settings-language", language = language_name(preferences.language)),
            [(language_name(None), Action::AutomaticLanguage {})].into_iter().chain(languages),
        )
        .menu(
            say!("settings-colour", colour = colour_name(preferences.colour)),
            [(colour_name(None), Action::NoFavourite {})].into_iter().chain(colours),
        )
}
