//! Discord's limits on a message. It refuses the whole message if one is passed.

// Lengths of text, in UTF-16 units.
pub const CONTENT: usize = 2000;
pub const ALT_TEXT: usize = 1024;
pub const LABEL: usize = 80;
pub const SUGGESTION: usize = 100;

pub const SUGGESTIONS: usize = 25;
pub const ROWS: usize = 5;
pub const BUTTONS_IN_A_ROW: usize = 5;
pub const CHOICES_IN_A_MENU: usize = 25;

pub fn length(text: &str) -> usize {
    text.encode_utf16().count()
}

/// For text with no markup, which can be cut anywhere.
pub fn clipped(mut text: String, most: usize) -> String {
    while length(&text) > most {
        text.pop();
    }
    text
}
