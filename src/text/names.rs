//! Keeps what users call themselves from acting as anything but text.

use unicode_segmentation::UnicodeSegmentation;

/// Short enough for a table row on a phone. Counted as Discord does, so an emoji costs two.
const MAX_UTF16_UNITS: usize = 24;

fn is_invisible(symbol: char) -> bool {
    let direction_mark =
        matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || direction_mark
}

/// The name on one line, without direction marks, and cut short between whole characters.
pub fn tidy(name: &str) -> String {
    let visible: String = name.chars().filter(|&symbol| !is_invisible(symbol)).collect();
    let (mut short, mut units) = (String::new(), 0);
    for grapheme in visible.trim().graphemes(true) {
        units += grapheme.encode_utf16().count();
        if units > MAX_UTF16_UNITS {
            return short + "…";
        }
        short += grapheme;
    }
    if short.is_empty() { "?".into() } else { short }
}

/// The tidy name, safe inside Discord's markup.
pub fn escaped(name: &str) -> String {
    let mut text = String::new();
    for symbol in tidy(name).chars() {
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
