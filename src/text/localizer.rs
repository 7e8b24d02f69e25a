//! Turns phrases into sentences.

use fluent_bundle::{FluentArgs, FluentValue};

use super::catalogue;
use super::markup::{Markup, Plain};
use super::phrase::{Phrase, Value};
use crate::model::Language;

#[derive(Clone, Copy)]
pub struct Localizer<'a> {
    language: Language,
    markup: &'a dyn Markup,
}

impl<'a> Localizer<'a> {
    pub fn new(language: Language, markup: &'a dyn Markup) -> Self {
        Self { language, markup }
    }

    /// For labels, pictures, alt text and the terminal.
    pub fn plain(language: Language) -> Self {
        Self::new(language, &Plain)
    }

    pub fn say(self, phrase: &Phrase) -> String {
        let bundle = catalogue::bundle(self.language);
        let Some(pattern) = bundle.get_message(phrase.id).and_then(|message| message.value()) else {
            return phrase.id.into();
        };
        let values: FluentArgs = phrase.values.iter().map(|(name, value)| (*name, self.value(value))).collect();
        let sentence = bundle.format_pattern(pattern, Some(&values), &mut Vec::new());
        self.markup.sentence(sentence.into())
    }

    pub fn say_all(self, phrases: &[Phrase], separator: &str) -> String {
        let sentences: Vec<_> = phrases.iter().map(|phrase| self.say(phrase)).collect();
        sentences.join(separator)
    }

    fn value(self, value: &Value) -> FluentValue<'static> {
        let text = match value {
            Value::Number(number) => return (*number).into(),
            Value::Text(text) => text.clone(),
            Value::Phrase(phrase) => self.say(phrase),
            Value::Name(name) => self.markup.name(name),
            Value::Title(title) => self.markup.title(title),
            Value::Role(role) => self.markup.role(*role),
            Value::Mention(user) => self.markup.mention(user),
            Value::Mentions(users) => users.iter().map(|user| self.markup.mention(user)).collect::<Vec<_>>().join(" "),
            Value::Moment(moment) => self.markup.moment(*moment),
            Value::Link { text, place, message } => self.markup.link(&self.say(text), *place, *message),
            Value::Channels(channels) => {
                let names: Vec<_> = channels.iter().map(|&channel| self.markup.channel(channel)).collect();
                names.join(" ")
            }
        };
        text.into()
    }
}
