//! The grammar of a plain record, which is also that of FGN and of Abstract Play's and Eppstein's lists of turns.
//!
//! ```text
//! line      = { header | comment | variation | number | label | tally | closing | word | gap } [remark]
//! header    = "[" key value "]" | key [":"] value | position      [Rules "bead"], Rules: bead
//! comment   = "{" anything "}"                                    it may span lines, and so may a variation
//! variation = "(" { anything | comment | variation } ")"
//! remark    = ("#" | "//") the rest of the line
//! number    = digits { "." | "…" | ")" | ":" }                    12...
//! label     = a name ":" | a chat's name and time                 before a turn, as in "1. Mira: d3-e3A took 2"
//! tally     = "took" digits
//! closing   = "1-0" | "0-1" | "1/2-1/2" | "*" | [side] "resigns" | "draw"
//! word      = a turn or a piece of one                            d4-d3A-c3W, c3-, withdrawal
//! gap       = a space, a comma, Discord's markup, or a mark such as "!?" or "$4"
//! ```
//!
//! This file reads a line into tokens. [`super::prose`] decides which of them count, and [`super::games`] parts them
//! into games. Nothing looks further ahead than a fixed distance without then moving on as far, so the time is linear.

use winnow::ascii::{Caseless, digit1};
use winnow::combinator::{alt, eof, not, opt, peek, terminated};
use winnow::prelude::*;
use winnow::token::{any, one_of, take_till, take_while};

use super::draft::Closing;
use super::syntax::{LINE_ENDS, Parsed, Unclosed, attempt, blanks, is_gap, score};
use super::token::Token;
use super::{RecordedResult, header_syntax, prose};
use crate::rules::{Point, Side};

/// What the bot says after a turn in each of its languages, before the count. A test holds this to its messages.
const TALLIES: [&str; 7] = ["took", "takes", "en a pris", "en prend", "nihinana", "mihinana", "×"];
/// In characters: a name of 32 with each one escaped, and a chat's time.
const LONGEST_LABEL: usize = 100;
const MOST_COLONS_IN_A_LABEL: usize = 3;

/// Reads up to the end of the line, or of the last line of a comment that begins on it. On failure, `input` is left at
/// the bracket.
pub fn line<'a>(input: &mut &'a str) -> Result<Vec<Token<'a>>, Unclosed> {
    while attempt(input, (blanks, alt((">", "-# ", "- ", "* ")))).is_some() {}
    let mut line = LineReader { is_after_space: true, expects_label: true, ..LineReader::default() };
    while let Some(next) = input.chars().next().filter(|next| !LINE_ENDS.contains(next)) {
        line.advance(input, next)?;
        line.is_after_space = next.is_whitespace();
    }
    Ok(line.tokens)
}

#[derive(Default)]
struct LineReader<'a> {
    tokens: Vec<Token<'a>>,
    is_after_space: bool,
    /// At the start of the line, and after a move number. Elsewhere, `threat: f4-e5W` must not pass for a named turn.
    expects_label: bool,
    /// If so, this may be several lines run together, and any plain word may begin another.
    has_label: bool,
    /// Brackets in prose need not match.
    has_plain_words: bool,
}

impl<'a> LineReader<'a> {
    /// Takes one thing from `input`, whose first character is `next`.
    fn advance(&mut self, input: &mut &'a str, next: char) -> Result<(), Unclosed> {
        if next.is_whitespace() {
            attempt(input, blanks);
            return Ok(());
        }
        // After a number, a name may look like anything else, as `#1 fan` and `[TAG]` do.
        if matches!(self.tokens.last(), Some(Token::Number(_))) && self.skip_label(input) {
            return Ok(());
        }
        if let Some(header) = header_syntax::read(input)? {
            self.tokens.push(Token::Header(header));
        } else if self.opens_an_aside(input, next) {
            attempt(input, aside).ok_or(Unclosed(next))?;
        } else if let Some(token) = self.number_or_closing(input) {
            self.tokens.push(token);
            self.expects_label = true;
        } else if attempt(input, alt((remark, tally, gap))).is_none() && !self.skip_label(input) {
            self.take_word(input);
        }
        Ok(())
    }

    fn opens_an_aside(&self, input: &str, next: char) -> bool {
        // The colon of `:(` reads as a word that names no point.
        let is_among_turns = || match self.tokens.last() {
            Some(Token::Word(word)) => prose::names_a_point(word),
            other => other.is_some(),
        };
        let is_whole = || input.split(LINE_ENDS).next().is_some_and(|line| line.contains(')'));
        match next {
            _ if self.has_plain_words => false,
            '{' => true,
            '(' => is_among_turns() || begins_a_move(&input[1..]) || is_whole(),
            _ => false,
        }
    }

    fn number_or_closing(&self, input: &mut &'a str) -> Option<Token<'a>> {
        // Elsewhere a star is markup.
        let star = ('*', blanks, peek(alt((eof, "\n", "\r", "["))));
        if self.is_after_space && attempt(input, star).is_some() {
            return Some(Token::Closing(Closing::Result(RecordedResult::Unknown)));
        }
        // On a line of their own, these may be a question or a suggestion.
        let is_among_turns = !self.tokens.is_empty();
        let closing = attempt(input, closing).or_else(|| attempt(input, bare_verb.verify(|_| is_among_turns)));
        closing.map(Token::Closing).or_else(|| attempt(input, number).map(Token::Number))
    }

    fn skip_label(&mut self, input: &mut &str) -> bool {
        let may_be_one = self.expects_label
            || (self.has_label && word.parse_peek(input).is_ok_and(|(_, word)| prose::is_plain(word)));
        let Some(rest) = after_label(input).filter(|_| may_be_one) else { return false };
        *input = rest;
        self.expects_label = false;
        self.has_label = true;
        true
    }

    fn take_word(&mut self, input: &mut &'a str) {
        let word = attempt(input, word).expect("any character is a word");
        self.has_plain_words |= prose::is_plain(word);
        self.tokens.push(Token::Word(word));
        self.expects_label = false;
    }
}

/// What follows the label at the front of `input`, if there is one. A label holds no turn, and is no comment.
fn after_label(input: &str) -> Option<&str> {
    let is_in_reach = |&(_, symbol): &(usize, char)| !LINE_ENDS.contains(&symbol);
    let colons = input.char_indices().take(LONGEST_LABEL).take_while(is_in_reach).filter(|&(_, symbol)| symbol == ':');
    let (name, rest) = colons.take(MOST_COLONS_IN_A_LABEL).find_map(|(colon, _)| {
        let mut rest = &input[colon + 1..];
        attempt(&mut rest, (take_while(2, '0'..='9'), opt(alt((" AM", " PM", "\u{202F}AM", "\u{202F}PM"))), peek(' ')));
        begins_a_move(rest).then_some((&input[..colon], rest))
    })?;
    let is_name = !name.starts_with(['{', '(']) && !prose::holds_a_turn(&name.split(is_gap).collect::<Vec<_>>());
    is_name.then_some(rest)
}

/// Whether a point comes next, perhaps after a move number.
fn begins_a_move(mut text: &str) -> bool {
    let gaps = || take_while(0..8, is_gap);
    attempt(&mut text, (gaps(), opt((take_while(1..8, '0'..='9'), take_while(1..4, ['.', '…', ')']), gaps()))));
    text.get(..2).is_some_and(|name| name.to_ascii_lowercase().parse::<Point>().is_ok())
}

/// One character, or one of PGN's marks of who stands better.
fn gap(input: &mut &str) -> Parsed<()> {
    let mark = alt(("+-", "-+", "+/-", "-/+", "+=", "±", "∓"));
    alt((one_of(is_gap).void(), ('$', digit1).void(), mark.void())).parse_next(input)
}

/// A bracket that belongs to nothing is a word, and so is refused. A `#` straight after a turn is chess's mark of a win.
fn word<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let is_end = |symbol| is_gap(symbol) || LINE_ENDS.contains(&symbol) || "{}()#$".contains(symbol);
    alt((terminated(take_till(1.., is_end), opt('#')), any.take())).parse_next(input)
}

fn remark(input: &mut &str) -> Parsed<()> {
    alt(("-# ".void(), (alt(("#", "//")), take_till(0.., LINE_ENDS)).void())).parse_next(input)
}

/// A comment or a variation. The depth is counted, since a file could nest them deeper than any stack.
fn aside(input: &mut &str) -> Parsed<()> {
    let mut depth = 0_usize;
    loop {
        match any.parse_next(input)? {
            '{' => (take_till(0.., '}'), '}').void().parse_next(input)?,
            '(' => depth += 1,
            ')' => depth -= 1,
            _ => {}
        }
        if depth == 0 {
            return Ok(());
        }
    }
}

fn number(input: &mut &str) -> Parsed<u32> {
    terminated(take_while(1..=9, '0'..='9').parse_to(), take_while(0.., ['.', '…', ')', ':'])).parse_next(input)
}

fn tally(input: &mut &str) -> Parsed<()> {
    (alt(TALLIES.map(Caseless)), take_while(0..4, is_gap), digit1).void().parse_next(input)
}

fn end_of_closing(input: &mut &str) -> Parsed<()> {
    (not(one_of(|next: char| next.is_alphanumeric() || next == '?')), opt('.')).void().parse_next(input)
}

fn closing(input: &mut &str) -> Parsed<Closing> {
    let light = alt(["white ", "light "].map(Caseless)).value(Side::Light);
    let dark = alt(["black ", "dark "].map(Caseless)).value(Side::Dark);
    let resigns = terminated(opt(alt((light, dark))), alt(["resigns", "resigned"].map(Caseless)));
    terminated(alt((resigns.map(Closing::Resignation), score.map(Closing::Result))), end_of_closing).parse_next(input)
}

fn bare_verb(input: &mut &str) -> Parsed<Closing> {
    let resign = alt(["resign", "abandonne", "abandon", "timeout"].map(Caseless)).value(Closing::Resignation(None));
    let draw = alt(["drawn", "draw", "nulle"].map(Caseless)).value(Closing::Result(RecordedResult::Drawn));
    terminated(alt((resign, draw)), end_of_closing).parse_next(input)
}
