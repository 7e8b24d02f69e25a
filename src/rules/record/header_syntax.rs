//! The ways in which a header is written: `[Rules "bead"]`, `[Rules bead]`, `Rules: bead`, or a position alone.

use winnow::combinator::{alt, opt, preceded, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, take_till, take_while};

use super::headers::{Header, Key, MAX_HEADER_CHARS};
use super::syntax::{LINE_ENDS, Parsed, Unclosed, attempt, board, is_gap};

/// Each opening quote, with those that close it. The first is preferred.
const QUOTES: [(char, &[char]); 7] = [
    ('"', &['"', '”']),
    ('“', &['”', '"']),
    ('”', &['”']),
    ('„', &['“', '”']),
    ('«', &['»']),
    ('\'', &['\'']),
    ('‘', &['’']),
];
const LONGEST_KEY: usize = 64;

/// Gives nothing if no header comes next.
pub fn read(input: &mut &str) -> Result<Option<Header>, Unclosed> {
    let start = *input;
    let Some((key, closers)) = attempt(input, (preceded('[', key), any.verify_map(closers))) else {
        return Ok(attempt(input, alt((unquoted, bare, board.map(|text| Header::new("Position", text))))));
    };
    if let Some(value) = quoted_value(input, closers) {
        // PGN escapes a quote, and a spreadsheet doubles it.
        return Ok(Some(Header::new(&key, value.replace("\\\"", "'").trim_matches('"'))));
    }
    // A note changes no meaning, so its quotes need not be in order.
    if key.parse::<Key>().is_err()
        && let Some(value) = attempt(input, terminated(take_till(0.., (']', LINE_ENDS)), ']'))
    {
        return Ok(Some(Header::new(&key, value.trim_end_matches('"'))));
    }
    *input = start;
    Err(Unclosed('['))
}

fn closers(quote: char) -> Option<&'static [char]> {
    QUOTES.into_iter().find(|&(opener, _)| opener == quote).map(|(_, closers)| closers)
}

/// It may be several words, which are joined.
fn key(input: &mut &str) -> Parsed<String> {
    let is_in_key = |symbol: char| symbol.is_alphanumeric() || "_-: \t\u{A0}\u{202F}=".contains(symbol);
    let key = take_while(1..2 * LONGEST_KEY, is_in_key).parse_next(input)?;
    let key = key.replace(|symbol: char| !symbol.is_alphanumeric() && symbol != '_', "");
    if key.starts_with(char::is_alphabetic) && key.len() <= LONGEST_KEY { Ok(key) } else { Err(EmptyError) }
}

/// It ends at the first closing quote that a bracket follows, so it may hold either.
fn quoted_value<'a>(input: &mut &'a str, closers: &[char]) -> Option<&'a str> {
    let text = *input;
    let reach = take_till::<_, _, EmptyError>(0..MAX_HEADER_CHARS + 8, LINE_ENDS).parse_peek(text).ok()?.1;
    let (value, end) = closers.iter().find_map(|&closer| {
        reach.match_indices(']').find_map(|(end, _)| Some((text[..end].trim_end().strip_suffix(closer)?, end)))
    })?;
    *input = &text[end + 1..];
    Some(value)
}

fn known_key<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    take_while(1..LONGEST_KEY, char::is_alphanumeric).verify(|key: &str| key.parse::<Key>().is_ok()).parse_next(input)
}

/// Only a known key can do without quotes, since `[TAG]` is also how people begin their names.
fn unquoted(input: &mut &str) -> Parsed<Header> {
    let key = preceded(('[', opt(' ')), known_key).parse_next(input)?;
    let value = terminated(take_till(0.., (']', LINE_ENDS)), opt(']')).parse_next(input)?;
    Ok(Header::new(key, value.trim_start_matches([' ', ':', '='])))
}

/// Without brackets, it takes a value that means something to tell `Rules: bead` from `Rules: no takebacks`.
fn bare(input: &mut &str) -> Parsed<Header> {
    let key =
        terminated(known_key, take_while(1..8, |symbol| is_gap(symbol) || ":-".contains(symbol))).parse_next(input)?;
    let name = take_while(1..LONGEST_KEY, |symbol: char| symbol.is_alphanumeric() || "-/".contains(symbol));
    alt((board, name)).map(|value| Header::new(key, value)).verify(Header::is_unmistakable).parse_next(input)
}
