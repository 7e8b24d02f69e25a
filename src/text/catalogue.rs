//! Turns phrases into sentences.

use std::sync::LazyLock;

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use strum::VariantArray;

use super::{Phrase, Value, names};
use crate::model::Language;

macro_rules! files {
    ($tag:literal) => {
        files!($tag: "commands", "game", "rules", "settings", "standings", "study")
    };
    ($tag:literal: $($name:literal),*) => {
        concat!($(include_str!(concat!("../../assets/locales/", $tag, "/", $name, ".ftl"))),*)
    };
}

pub(super) fn source(language: Language) -> &'static str {
    match language {
        Language::English => files!("en"),
        Language::French => files!("fr"),
        Language::Malagasy => files!("mg"),
    }
}

static BUNDLES: LazyLock<Vec<FluentBundle<FluentResource>>> = LazyLock::new(|| {
    let bundle = |&language: &Language| {
        let mut bundle = FluentBundle::new_concurrent(<&str>::from(language).parse().into_iter().collect());
        // Isolation marks would break Discord's mentions; names that need them get their own.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source(language).into()).expect("the Fluent files are well formed");
        bundle.add_resource(resource).expect("no message is defined twice");
        bundle
    };
    Language::VARIANTS.iter().map(bundle).collect()
});

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Markup {
    Discord,
    /// For labels, pictures, alt text and the terminal.
    Plain,
}

#[derive(Clone, Copy, Debug)]
pub struct Voice {
    pub language: Language,
    pub markup: Markup,
}

impl Voice {
    pub fn plain(language: Language) -> Self {
        Self { language, markup: Markup::Plain }
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let bundle = &BUNDLES[self.language as usize];
        let Some(pattern) = bundle.get_message(phrase.id).and_then(|message| message.value()) else {
            return phrase.id.into();
        };
        let values: FluentArgs = phrase.values.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let sentence = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        match self.markup {
            Markup::Discord => sentence.into(),
            Markup::Plain => {
                ["**", "`", "-# ", "### "].iter().fold(sentence.into(), |text: String, mark| text.replace(mark, ""))
            }
        }
    }

    pub fn say_all(self, phrases: &[Phrase], separator: &str) -> String {
        phrases.iter().map(|phrase| self.say(phrase)).collect::<Vec<_>>().join(separator)
    }

    fn value(self, value: &Value) -> FluentValue<'static> {
        match (value, self.markup) {
            (Value::Number(number), _) => (*number).into(),
            (Value::Text(text), _) => text.clone().into(),
            (Value::Phrase(phrase), _) => self.say(phrase).into(),
            (Value::Name(name), Markup::Discord) => names::escaped(name).into(),
            (Value::Name(name), Markup::Plain) => names::tidy(name).into(),
            (Value::Mention(person), Markup::Discord) => format!("<@{}>", person.user).into(),
            (Value::Mention(person), Markup::Plain) => names::tidy(&person.name).into(),
            (Value::Channels(channels), _) => {
                channels.iter().map(|id| format!("<#{id}>")).collect::<Vec<_>>().join(" ").into()
            }
            (Value::Link { text, .. }, Markup::Plain) => text.clone().into(),
            (Value::Link { text, place, message }, Markup::Discord) => {
                let server = if place.is_in_server() { place.server.to_string() } else { "@me".into() };
                let message = message.map(|id| format!("/{id}")).unwrap_or_default();
                format!("[{text}](<https://discord.com/channels/{server}/{}{message}>)", place.channel).into()
            }
            (Value::Moment(moment), Markup::Discord) => format!("<t:{}:R>", moment.0).into(),
            (Value::Moment(moment), Markup::Plain) => {
                jiff::Timestamp::from_second(moment.0).unwrap_or_default().to_string().into()
            }
        }
    }
}
