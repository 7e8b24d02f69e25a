//! Keeps what users call themselves from reordering or flooding a line.

use unicode_segmentation::UnicodeSegmentation;

use crate::model::Tournament;

/// Short enough for a table row on a phone. Widths are in UTF-16 units, so an emoji costs two.
pub const USUAL_WIDTH: usize = 24;

pub const TITLE_WIDTH: usize = Tournament::MOST_NAME_CHARS;

fn is_invisible(symbol: char) -> bool {
    let is_direction_mark =
        matches!(symbol, '\u{61C}' | '\u{200E}' | '\u{200F}' | '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    symbol.is_control() || is_direction_mark
}

/// The name on one line, without direction marks, and cut short between whole characters.
pub fn tidy(name: &str, most_width: usize) -> String {
    let visible: String = name.chars().filter(|&symbol| !is_invisible(symbol)).collect();
    let mut short = String::new();
    let mut width = 0;
    for grapheme in visible.trim().graphemes(true) {
        width += grapheme.encode_utf16().count();
        if width > most_width {
            return short + "…";
        }
        short += grapheme;
    }
    if short.is_empty() { "?".into() } else { short }
}
