//! Telling a line of turns from a title or a line of chat.
//!
//! A line that has plain words and no turn is prose, and only its headers count. A plain word beside a turn is kept,
//! and so is refused later, since dropping either could change the game.

use super::token::Token;
use crate::rules::typed::DASHES;
use crate::rules::{Point, TypedTurn};

/// Removes the tokens that say nothing of the game. `text` is the line, and `has_begun` whether any turn came before.
pub fn strip(tokens: &mut Vec<Token>, text: &str, has_begun: bool) {
    let words: Vec<_> =
        tokens.iter().filter_map(|token| if let Token::Word(word) = token { Some(*word) } else { None }).collect();
    if holds_a_turn(&words) {
        return;
    }
    if words.iter().any(|word| is_plain(word)) {
        if !(has_begun && is_numbered(text)) {
            tokens.retain(|token| matches!(token, Token::Header(_)));
        }
        return;
    }
    // What is left is the end of a wrapped chain, a mistyped turn, or else a rule of dashes or a title such as `A1`.
    let is_piece = |word: &&str| names_a_point(word) && (has_begun || word.len() > 2);
    if !words.iter().any(is_piece) {
        tokens.retain(|token| !matches!(token, Token::Word(_)));
    }
}

/// It may be spread over words, as in `d4 to d3`.
pub fn holds_a_turn(words: &[&str]) -> bool {
    let mut points_in_a_row = 0;
    for word in words {
        points_in_a_row = TypedTurn::points_in(word).map_or(0, |points| points_in_a_row + points.len());
        if points_in_a_row > 1 || is_meant_as_a_turn(word) {
            return true;
        }
    }
    false
}

/// As `12. ` and `12.e1` are, and a date is not.
fn is_numbered(text: &str) -> bool {
    let text = text.trim_start_matches(|symbol: char| !symbol.is_alphanumeric());
    let rest = text.trim_start_matches(|symbol: char| symbol.is_ascii_digit());
    let after = rest.strip_prefix(['.', ')']).filter(|_| rest.len() < text.len());
    after.is_some_and(|after| !after.starts_with(|next: char| next.is_ascii_digit()))
}

/// Whether it has a letter and then a digit, on the board or not.
pub fn names_a_point(word: &str) -> bool {
    word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// Whether it is neither a piece of a turn nor begins like one.
pub fn is_plain(word: &str) -> bool {
    TypedTurn::points_in(word).is_err() && !word.get(..2).is_some_and(names_a_point)
}

/// A mistyped turn counts, so that it is refused and not passed over. A name such as `R2D2` does not.
fn is_meant_as_a_turn(word: &str) -> bool {
    let is_point = |text: &str| text.parse::<Point>().is_ok();
    let has_a_bad_end =
        |(from, to): (&str, &str)| is_point(from) || is_point(to) || (names_a_point(from) && names_a_point(to));
    let ends_as_a_capture = |step: &str| step.get(step.len().saturating_sub(2)..).is_some_and(is_point);
    match TypedTurn::points_in(word) {
        Ok(points) => points.len() > 1,
        Err(_) => {
            word.split_once(DASHES).is_some_and(has_a_bad_end)
                || word.strip_suffix(['A', 'W']).is_some_and(ends_as_a_capture)
        }
    }
}
