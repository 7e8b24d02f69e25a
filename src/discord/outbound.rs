//! Messages as Discord takes them. One body serves answers, follow-ups, posts and edits alike.

use serde_json::{Value, json};
use serenity::all::{
    ButtonStyle, CreateActionRow, CreateAttachment, CreateButton, CreateSelectMenu, CreateSelectMenuKind,
    CreateSelectMenuOption, MessageFlags,
};

use crate::app::{Button, File, Message, Picture, Reader, Row, Suggestion, Tone};
use crate::model::Language;
use crate::render;
use crate::text::{Markup, Phrase, Voice, say};

const MAX_CONTENT: usize = 2000;
const MAX_ALT_TEXT: usize = 1024;
const MAX_LABEL: usize = 80;
const MAX_SUGGESTION: usize = 100;
const MAX_SUGGESTIONS: usize = 25;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pictures {
    Attached,
    /// The channel takes no files from the bot.
    Forbidden,
}

#[derive(Default)]
pub struct Outgoing {
    pub body: Value,
    file: Option<CreateAttachment>,
}

impl Outgoing {
    /// Draws the picture, so this belongs off the async threads.
    pub fn new(message: &Message, caller: Reader, pictures: Pictures) -> Self {
        let Reader { language, text_board } = message.reader.unwrap_or(caller);
        let (marked, plain) = (Voice { language, markup: Markup::Discord }, Voice::plain(language));
        let mut content = marked.say_all(&message.lines, "\n");
        let as_text = text_board || pictures == Pictures::Forbidden;
        if let Some(picture) = message.picture.as_ref().filter(|_| as_text) {
            content += &format!("\n{}", board_as_text(picture, marked));
        }
        let (picture, other) = (message.picture.as_ref().filter(|_| !text_board), message.file.as_ref());
        let mut file = None;
        if pictures == Pictures::Attached {
            file = picture
                .map(|picture| board_as_png(picture, plain))
                .or_else(|| other.map(|file| attachment(file, plain)));
        } else if picture.is_some() || other.is_some() {
            content += &format!("\n{}", marked.say(&say!("no-attach-permission")));
        }
        let rows: Vec<_> = message.rows.iter().enumerate().map(|(index, row)| action_row(index, row, plain)).collect();
        let pinged: Vec<_> = message.ping.iter().map(ToString::to_string).collect();
        // Every field is always sent: on an edit, an empty list removes what was there.
        let body = json!({
            "content": clipped(content, MAX_CONTENT),
            "components": rows,
            "attachments": file.as_slice(),
            "allowed_mentions": { "parse": [], "users": pinged },
        });
        Self { body, file }
    }

    pub fn suggestions(suggestions: &[Suggestion], language: Language) -> Self {
        let choice = |suggestion: &Suggestion| {
            let name = clipped(Voice::plain(language).say(&suggestion.label), MAX_SUGGESTION);
            json!({ "name": name, "value": suggestion.text })
        };
        let fitting = suggestions.iter().filter(|suggestion| suggestion.text.len() <= MAX_SUGGESTION);
        Self { body: json!({ "choices": fitting.take(MAX_SUGGESTIONS).map(choice).collect::<Vec<_>>() }), file: None }
    }

    pub fn private(mut self) -> Self {
        self.body["flags"] = MessageFlags::EPHEMERAL.bits().into();
        self
    }

    pub fn files(&self) -> Vec<CreateAttachment> {
        self.file.iter().cloned().collect()
    }
}

/// A last guard: Discord refuses a whole message for one text that is too long.
fn clipped(mut text: String, most: usize) -> String {
    let mut units = 0;
    let overflow = text.char_indices().find(|(_, symbol)| {
        units += symbol.len_utf16();
        units > most
    });
    text.truncate(overflow.map_or(text.len(), |(at, _)| at));
    text
}

fn board_as_png(picture: &Picture, voice: Voice) -> CreateAttachment {
    let png = render::board_png(&picture.scene, &voice.say(&picture.caption));
    CreateAttachment::bytes(png, "board.png").description(clipped(voice.say_all(&picture.alt, " "), MAX_ALT_TEXT))
}

fn attachment(file: &File, voice: Voice) -> CreateAttachment {
    match file {
        File::Graph { graph, title, alt } => {
            CreateAttachment::bytes(graph.png(&voice.say(title)), "graph.png").description(voice.say(alt))
        }
        File::Bytes { name, bytes } => CreateAttachment::bytes(bytes.clone(), *name),
    }
}

fn board_as_text(picture: &Picture, voice: Voice) -> String {
    let diagram = render::diagram(&picture.scene, "", |mark| mark.symbol().into());
    format!("```\n{diagram}\n```\n{}", voice.say(&picture.key()))
}

fn action_row(index: usize, row: &Row, voice: Voice) -> CreateActionRow {
    let label = |phrase: &Phrase| clipped(voice.say(phrase), MAX_LABEL);
    match row {
        Row::Buttons(buttons) => {
            let create = |button: &Button| {
                CreateButton::new(button.action.to_string()).label(label(&button.label)).style(style(button.tone))
            };
            CreateActionRow::Buttons(buttons.iter().map(create).collect())
        }
        // A menu's own id means nothing: each choice's value is an action.
        Row::Menu { prompt, choices } => {
            let create = |choice: &Button| CreateSelectMenuOption::new(label(&choice.label), choice.action.to_string());
            let kind = CreateSelectMenuKind::String { options: choices.iter().map(create).collect() };
            CreateActionRow::SelectMenu(CreateSelectMenu::new(format!("menu-{index}"), kind).placeholder(label(prompt)))
        }
    }
}

fn style(tone: Tone) -> ButtonStyle {
    match tone {
        Tone::Quiet => ButtonStyle::Secondary,
        Tone::Main => ButtonStyle::Primary,
        Tone::Go => ButtonStyle::Success,
        Tone::Danger => ButtonStyle::Danger,
    }
}
