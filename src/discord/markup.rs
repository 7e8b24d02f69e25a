//! Discord's own markup, and keeping users' names from acting as any.

use crate::model::{ChannelId, MessageId, Place, RoleId, Scope, Timestamp, User};
use crate::text::{Markup, names};

pub struct DiscordMarkup {
    /// Names are cut short at this many UTF-16 units.
    pub name_width: usize,
}

impl DiscordMarkup {
    #[cfg(test)]
    pub const USUAL: Self = Self { name_width: names::USUAL_WIDTH };
}

impl Markup for DiscordMarkup {
    fn name(&self, name: &str) -> String {
        let mut text = String::new();
        for symbol in names::tidy(name, self.name_width).chars() {
            if symbol.is_ascii_punctuation() {
                text.push('\\');
            }
            text.push(symbol);
            // Mentions are found before escapes are read, so they are broken up instead.
            if matches!(symbol, '@' | '<') {
                text.push('\u{200B}');
            }
        }
        // A name in a right-to-left script must not reorder the numbers beside it.
        let may_run_leftward = text.chars().any(|symbol| symbol.is_alphabetic() && symbol >= '\u{590}');
        if may_run_leftward { format!("\u{2068}{text}\u{2069}") } else { text }
    }

    /// It gives way in a long message as a name does.
    fn title(&self, title: &str) -> String {
        Self { name_width: self.name_width * names::TITLE_WIDTH / names::USUAL_WIDTH }.name(title)
    }

    fn role(&self, role: RoleId) -> String {
        format!("<@&{role}>")
    }

    fn mention(&self, user: &User) -> String {
        format!("<@{}>", user.id)
    }

    fn moment(&self, moment: Timestamp) -> String {
        format!("<t:{}:R>", moment.0)
    }

    fn channel(&self, channel: ChannelId) -> String {
        format!("<#{channel}>")
    }

    fn link(&self, text: &str, place: Place, message: Option<MessageId>) -> String {
        let server = match place.scope {
            Scope::Server(server) => server.to_string(),
            Scope::Private => "@me".into(),
        };
        let message = message.map(|id| format!("/{id}")).unwrap_or_default();
        format!("[{text}](<https://discord.com/channels/{server}/{}{message}>)", place.channel)
    }

    fn sentence(&self, markdown: String) -> String {
        markdown
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn escaped(name: &str) -> String {
        DiscordMarkup::USUAL.name(name)
    }

    #[test]
    fn a_name_acts_as_no_markup() {
        assert_eq!(escaped("@everyone ||x||"), "\\@\u{200B}everyone \\|\\|x\\|\\|");
        assert_eq!(escaped("[a](http://b)"), r"\[a\]\(http\:\/\/b\)");
        assert_eq!(escaped("<@1>\n# a"), "\\<\u{200B}\\@\u{200B}1\\>\\# a");
    }

    #[test]
    fn a_name_cannot_reorder_or_flood_its_line() {
        assert_eq!(escaped("\u{202E}abc\u{2066}"), "abc");
        assert_eq!(escaped("אב"), "\u{2068}אב\u{2069}");
        assert_eq!(escaped(&"😀".repeat(32)), "😀".repeat(12) + "…");
        assert_eq!(escaped(&format!("a{}", "\u{301}".repeat(99))), "…");
        assert_eq!(escaped("\u{200F}"), r"\?");
    }
}
