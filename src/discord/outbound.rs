//! Messages as Discord takes them. One body serves answers, follow-ups, posts and edits alike.

use serde_json::{Value, json};
use serenity::all::MessageFlags;

use super::components;
use super::limits::{self, clipped};
use super::markup::DiscordMarkup;
use super::upload::Upload;
use crate::app::protocol::{Addressee, File, Message, Picture, Suggested, Suggestion};
use crate::model::Language;
use crate::render;
use crate::text::{Localizer, Phrase, names, say};

/// Escaping can make a name three times as long, so names are the first to give way in a long message.
const NAME_WIDTHS: [usize; 3] = [names::USUAL_WIDTH, 12, 6];

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FilePermission {
    Allowed,
    /// The channel takes no files from the bot.
    Forbidden,
}

#[derive(Default)]
pub struct Outgoing {
    pub body: Value,
    file: Option<Upload>,
}

impl Outgoing {
    /// Draws the picture, so this belongs off the async threads.
    pub fn new(message: &Message, attachments: FilePermission) -> Self {
        Self::drawn_by(message, attachments, board_as_png)
    }

    fn drawn_by(message: &Message, attachments: FilePermission, draw: fn(&Picture, Localizer) -> Upload) -> Self {
        let Addressee { language, text_board } = message.addressee.unwrap_or_default();
        let plain = Localizer::plain(language);
        let is_forbidden = attachments == FilePermission::Forbidden;

        let mut lines = message.lines.clone();
        let mut picture_to_attach = None;
        if let Some(picture) = &message.picture {
            if text_board || is_forbidden {
                lines.extend(board_as_text(picture));
            }
            if !text_board {
                picture_to_attach = Some(picture);
            }
        }
        let file = match (picture_to_attach, &message.file) {
            (None, None) => None,
            _ if is_forbidden => {
                lines.push(say!("no-attach-permission"));
                None
            }
            (Some(picture), _) => Some(draw(picture, plain)),
            (None, Some(file)) => Some(attachment(file, plain)),
        };

        let pinged: Vec<_> = message.pings.iter().map(ToString::to_string).collect();
        // Every field is always sent: on an edit, an empty list removes what was there.
        let body = json!({
            "content": content(&lines, language),
            "components": components::rows(&message.controls, plain),
            "attachments": Vec::from_iter(file.as_ref().map(Upload::attachment)),
            "allowed_mentions": { "parse": [], "users": pinged },
        });
        Self { body, file }
    }

    /// For an edit that leaves the message's picture as it is.
    pub fn text_only(message: &Message, attachments: FilePermission) -> Self {
        let mut data = Self::drawn_by(message, attachments, |_, _| Upload::picture("", Vec::new(), String::new()));
        data.file = None;
        if let Some(fields) = data.body.as_object_mut() {
            fields.remove("attachments");
        }
        data
    }

    pub fn suggestions(suggestions: &[Suggestion], language: Language) -> Self {
        let mut choices = Vec::new();
        for Suggestion { label, value } in suggestions {
            let value = match value {
                Suggested::Turn(text) if limits::length(text) > limits::SUGGESTION => continue,
                Suggested::Turn(text) => json!(text),
                Suggested::Game(game) => json!(game.0),
                Suggested::Tournament(tournament) => json!(tournament.0),
            };
            let name = clipped(Localizer::plain(language).say(label), limits::SUGGESTION);
            choices.push(json!({ "name": name, "value": value }));
        }
        choices.truncate(limits::SUGGESTIONS);
        Self { body: json!({ "choices": choices }), file: None }
    }

    pub fn private(mut self) -> Self {
        self.body["flags"] = MessageFlags::EPHEMERAL.bits().into();
        self
    }

    pub fn file(&self) -> Option<&Upload> {
        self.file.as_ref()
    }

    pub fn content(&self) -> &str {
        self.body["content"].as_str().unwrap_or_default()
    }

    pub fn components(&self) -> &Value {
        &self.body["components"]
    }
}

/// The lines as one text that fits: with shorter names if need be, and at worst without its last lines.
/// A line is never cut, since that could leave half of a link or a mention.
fn content(mut lines: &[Phrase], language: Language) -> String {
    loop {
        for name_width in NAME_WIDTHS {
            let text = Localizer::new(language, &DiscordMarkup { name_width }).say_all(lines, "\n");
            if limits::length(&text) <= limits::CONTENT {
                return text;
            }
        }
        tracing::warn!("a message was too long for Discord, and loses its last line");
        lines = &lines[..lines.len() - 1];
    }
}

fn board_as_png(picture: &Picture, localizer: Localizer) -> Upload {
    let png = render::board_png(&picture.scene, &localizer.say(&picture.caption));
    let alt = clipped(localizer.say_all(&picture.alt, " "), limits::ALT_TEXT);
    Upload::picture("board.png", png, alt)
}

fn board_as_text(picture: &Picture) -> [Phrase; 2] {
    let diagram = render::diagram(&picture.scene, "", |mark| mark.symbol().into());
    [say!("verbatim", text = format!("```\n{diagram}\n```")), picture.legend.clone()]
}

fn attachment(file: &File, localizer: Localizer) -> Upload {
    match file {
        File::Graph { graph, title, alt } => {
            Upload::picture("graph.png", graph.png(&localizer.say(title)), localizer.say(alt))
        }
        File::Bytes { name, bytes } => Upload { name, bytes: bytes.clone(), alt_text: None },
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::text::Value;

    fn lines(count: usize) -> Vec<Phrase> {
        vec![say!("heading", title = Value::Name("@".repeat(32))); count]
    }

    #[test]
    fn a_long_message_shortens_its_names_before_it_loses_a_line() {
        let at_signs_in_each = |count| {
            let text = content(&lines(count), Language::English);
            assert_eq!(text.lines().count(), count);
            text.matches('@').count() / count
        };
        assert_eq!([10, 40, 80].map(at_signs_in_each), [24, 12, 6]);
    }

    #[test]
    fn no_line_is_cut_in_the_middle() {
        let text = content(&lines(100), Language::English);
        assert!(limits::length(&text) <= 2000 && text.lines().count() == 83);
        assert!(text.lines().all(|line| line.ends_with('…')));
    }
}
