//! Files that hold a position or a game on each line.

/// The lines that are not blank, each with the number that an editor shows for it.
pub fn numbered_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    (1..).zip(text.trim_start_matches('\u{FEFF}').lines()).filter(|(_, line)| !line.trim().is_empty())
}
