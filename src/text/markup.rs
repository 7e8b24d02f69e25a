//! How a front end writes the things that are more than words.

use super::names;
use crate::model::{ChannelId, MessageId, Place, RoleId, Timestamp, User};

pub trait Markup: Sync {
    /// What a user wrote, made harmless.
    fn name(&self, name: &str) -> String;
    fn title(&self, title: &str) -> String;
    fn role(&self, role: RoleId) -> String;
    fn mention(&self, user: &User) -> String;
    fn moment(&self, moment: Timestamp) -> String;
    fn channel(&self, channel: ChannelId) -> String;
    /// Leads to a message or, without one, to its channel.
    fn link(&self, text: &str, place: Place, message: Option<MessageId>) -> String;
    /// A finished sentence, which still has the Markdown of the Fluent files.
    fn sentence(&self, markdown: String) -> String;
}

pub(super) struct Plain;

/// With look-alikes for the marks that [`Plain::sentence`] would take out of it.
fn without_marks(name: &str) -> String {
    name.replace("**", "∗∗").replace('`', "ˋ").replace("# ", "＃ ")
}

impl Markup for Plain {
    fn name(&self, name: &str) -> String {
        without_marks(&names::tidy(name, names::USUAL_WIDTH))
    }

    fn title(&self, title: &str) -> String {
        without_marks(&names::tidy(title, names::TITLE_WIDTH))
    }

    fn role(&self, role: RoleId) -> String {
        format!("@{role}")
    }

    fn mention(&self, user: &User) -> String {
        self.name(&user.name)
    }

    fn moment(&self, moment: Timestamp) -> String {
        jiff::Timestamp::from_second(moment.0).unwrap_or_default().to_string()
    }

    fn channel(&self, channel: ChannelId) -> String {
        format!("#{channel}")
    }

    fn link(&self, text: &str, _: Place, _: Option<MessageId>) -> String {
        text.into()
    }

    fn sentence(&self, mut markdown: String) -> String {
        for mark in ["**", "`", "-# ", "### "] {
            markdown = markdown.replace(mark, "");
        }
        markdown
    }
}

#[test]
fn a_name_in_plain_text_loses_no_character() {
    assert_eq!(Plain.sentence(format!("**{}** wins", Plain.name("**`a`"))), "∗∗ˋaˋ wins");
}
