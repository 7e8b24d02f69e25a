//! The grammar of a plain record, which is also that of FGN and of Abstract Play's and Eppstein's lists of turns.
//!
//! ```text
//! line    = { header | comment | variation | number [label] | tally | closing | word | gap } [remark]
//! header  = "[" key quoted-value "]"                  [Rules "bead"]
//! comment = "{" anything "}"                          it may span lines, and so may a variation
//! variation = "(" { anything | comment | variation } ")"
//! remark  = ("#" | "//") the rest of the line
//! number  = digits { "." | "…" | ")" | ":" }          12...
//! label   = a name ":"                                as in the bot's "1. Mira: d3-e3A took 2"
//! tally   = "took" digits
//! closing = "1-0" | "0-1" | "1/2-1/2" | "*" | [side] "resigns" | "draw"
//! word    = a turn or a piece of one                  d4-d3A-c3W, c3-, withdrawal
//! gap     = a space, a comma, Discord's markup, or a mark such as "!?"
//! ```
//!
//! A line that has plain words and no turn is prose, such as a title or a chat's "Mira — Today at 2:44", and only its
//! headers count. A plain word beside a turn is refused, since dropping it could change the game.

use std::str::FromStr;

use winnow::ascii::{Caseless, digit1, space0, space1};
use winnow::combinator::{alt, eof, not, opt, peek, preceded, repeat_till, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_till, take_while};

use super::draft::{Closing, Draft};
use super::headers::Key;
use super::words::Word;
use super::{Header, RecordError, RecordedResult};
use crate::rules::typed::DASHES;
use crate::rules::{Point, Side, TypedTurn};

type Parsed<T> = Result<T, EmptyError>;

const LINE_ENDS: [char; 2] = ['\n', '\r'];
const GAPS: &str = ",;\"'“”„‘’«»*_~|`\\!?…·•=[]";
const QUOTES: [(char, &[char]); 7] = [
    ('"', &['"', '”']),
    ('“', &['”', '"']),
    ('”', &['”']),
    ('„', &['“', '”']),
    ('«', &['»']),
    ('\'', &['\'']),
    ('‘', &['’']),
];
/// What the bot says after a turn in each of its languages, before the count.
const TALLIES: [&str; 7] = ["took", "takes", "en a pris", "en prend", "nihinana", "mihinana", "×"];
/// A name of 32 characters with each one escaped, and a chat's time before it.
const LONGEST_LABEL: usize = 100;

#[derive(Clone)]
enum Token<'a> {
    Header(Header),
    Number(u32),
    Word(&'a str),
    Closing(Closing),
}

pub fn read(text: &str) -> Result<Vec<Draft>, RecordError> {
    let mut games = Games::default();
    let mut rest = text;
    while !rest.is_empty() {
        let has_turns = games.0.iter().any(|game| !game.words.is_empty());
        let tokens = line(&mut rest, has_turns).map_err(|bracket| {
            let before = &text[..text.len() - rest.len()];
            RecordError::Unclosed { bracket, line: before.replace("\r\n", "\n").matches(LINE_ENDS).count() + 1 }
        })?;
        games.add(tokens);
        rest = rest.trim_start_matches(LINE_ENDS);
    }
    Ok(games.finish())
}

/// Gathers tokens into games.
#[derive(Default)]
struct Games(Vec<Draft>);

impl Games {
    fn add(&mut self, tokens: Vec<Token>) {
        let mut number = None;
        for token in tokens {
            if self.0.last().is_none_or(|game| begins_another(game, &token, number)) {
                self.0.push(Draft::default());
            }
            let Some(game) = self.0.last_mut() else { return };
            match token {
                Token::Header(header) => game.headers.push(header),
                Token::Number(read) => number = Some(read),
                Token::Word(text) => game.words.push(Word { text: text.into(), number: number.take() }),
                Token::Closing(closing) => game.closings.push(closing),
            }
        }
    }

    fn finish(mut self) -> Vec<Draft> {
        // Headers that no turns follow belong to the game before them, unless they set up a board of their own.
        if let Some(last) = self.0.pop_if(|last| last.words.is_empty() && last.closings.is_empty()) {
            match self.0.last_mut() {
                Some(game) => game.headers.extend(last.headers),
                None if last.headers.iter().any(|header| header.key() == Some(Key::Position)) => self.0.push(last),
                None => {}
            }
        }
        self.0.retain(|game| !game.words.is_empty() || !game.headers.is_empty());
        self.0
    }
}

/// `number` is the move number just before the token.
fn begins_another(game: &Draft, token: &Token, number: Option<u32>) -> bool {
    let has_result = game.closings.iter().any(|closing| matches!(closing, Closing::Result(_)));
    let counts_again = || number == Some(1) && game.words.iter().rev().find_map(|word| word.number) > Some(1);
    match token {
        Token::Header(_) => !game.words.is_empty() || has_result,
        Token::Word(_) => !game.words.is_empty() && (has_result || counts_again()),
        Token::Number(_) | Token::Closing(_) => false,
    }
}

/// The tokens of a line that count. It fails with the bracket that is never closed, and leaves `input` there.
fn line<'a>(input: &mut &'a str, has_turns: bool) -> Result<Vec<Token<'a>>, char> {
    attempt(input, line_markup);
    if let Some(header) = attempt(input, bare_header) {
        return Ok(vec![Token::Header(header)]);
    }
    let is_numbered = attempt(input, peek((digit1, one_of(['.', ')']), space1))).is_some();
    let mut tokens = Vec::new();
    let mut has_plain_words = false;
    let mut may_have_label = true;
    while let Some(next) = input.chars().next().filter(|next| !LINE_ENDS.contains(next)) {
        let is_after_number = matches!(tokens.last(), Some(Token::Number(_)));
        if may_have_label && is_after_number && attempt(input, label).is_some() {
            may_have_label = false;
        } else if attempt(input, peek((header_key, one_of(|symbol| closers(symbol).is_some())))).is_some() {
            tokens.push(Token::Header(attempt(input, quoted_header).ok_or('[')?));
        } else if matches!(next, '{' | '(') && !has_plain_words {
            attempt(input, aside).ok_or(next)?;
        } else if attempt(input, remark).is_some() || attempt(input, tally).is_some() {
        } else if let Some(token) = attempt(input, alt((unquoted_header.map(Token::Header), closing, number))) {
            may_have_label = true;
            tokens.push(token);
        } else if attempt(input, gap).is_some() {
        } else if std::mem::take(&mut may_have_label) && tokens.is_empty() && attempt(input, label).is_some() {
        } else if let Some(word) = attempt(input, word) {
            has_plain_words |= is_plain(word);
            tokens.push(Token::Word(word));
        }
    }
    let has_turn = tokens.iter().any(|token| matches!(token, Token::Word(word) if is_meant_as_a_turn(word)));
    let names_no_point = || !tokens.iter().any(|token| matches!(token, Token::Word(word) if names_a_point(word)));
    if has_plain_words && !has_turn && !(has_turns && is_numbered) {
        tokens.retain(|token| matches!(token, Token::Header(_)));
    } else if !has_plain_words && names_no_point() {
        tokens.retain(|token| !matches!(token, Token::Word(_)));
    }
    Ok(tokens)
}

/// Takes from `input` only if the parser succeeds.
fn attempt<'a, T>(input: &mut &'a str, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
    opt(parser).parse_next(input).ok().flatten()
}

fn names_a_point(word: &str) -> bool {
    word.as_bytes().windows(2).any(|pair| pair[0].is_ascii_alphabetic() && pair[1].is_ascii_digit())
}

/// Whether it is neither a piece of a turn nor begins like one.
fn is_plain(word: &str) -> bool {
    TypedTurn::points_in(word).is_err() && !word.get(..2).is_some_and(names_a_point)
}

/// A mistyped turn counts, so that it is refused and not passed over. A name such as `R2D2` does not.
fn is_meant_as_a_turn(word: &str) -> bool {
    let is_mistyped =
        |(from, to): (&str, &str)| from.parse::<Point>().is_ok() || [from, to].map(names_a_point) == [true; 2];
    TypedTurn::points_in(word).is_ok_and(|points| points.len() > 1) || word.split_once(DASHES).is_some_and(is_mistyped)
}

fn is_gap(symbol: char) -> bool {
    let is_invisible = matches!(symbol, '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    (symbol.is_whitespace() && !LINE_ENDS.contains(&symbol)) || is_invisible || GAPS.contains(symbol)
}

fn blanks(input: &mut &str) -> Parsed<()> {
    take_while(0.., |symbol: char| symbol.is_whitespace() && !LINE_ENDS.contains(&symbol)).void().parse_next(input)
}

/// One character, or one of PGN's numbered marks such as `$4`.
fn gap(input: &mut &str) -> Parsed<()> {
    alt((one_of(is_gap).void(), ('$', digit1).void())).parse_next(input)
}

/// Discord's quotes, lists and small print.
fn line_markup(input: &mut &str) -> Parsed<()> {
    while attempt(input, (blanks, alt((">", "-# ", "- ", "* ")))).is_some() {}
    blanks(input)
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

fn number<'a>(input: &mut &'a str) -> Parsed<Token<'a>> {
    terminated(digit1.parse_to().map(Token::Number), take_while(0.., ['.', '…', ')', ':'])).parse_next(input)
}

fn tally(input: &mut &str) -> Parsed<()> {
    (alt(TALLIES.map(Caseless)), blanks, digit1).void().parse_next(input)
}

/// Whoever plays or writes the turn that follows. It holds no turn itself, and is no comment.
fn label(input: &mut &str) -> Parsed<()> {
    let turn_ahead =
        (take_while(0..8, is_gap), opt((number, take_while(0..8, is_gap))), word.verify(is_meant_as_a_turn));
    let name = repeat_till(0..LONGEST_LABEL, none_of(LINE_ENDS), peek((':', turn_ahead)));
    let is_name =
        |name: &str| !name.trim_start().starts_with(['{', '(']) && !name.split(is_gap).any(is_meant_as_a_turn);
    terminated(name.map(|((), _)| ()).take().verify(is_name), ':').void().parse_next(input)
}

fn closing<'a>(input: &mut &'a str) -> Parsed<Token<'a>> {
    let light = alt((Caseless("white"), Caseless("light"))).value(Side::Light);
    let dark = alt((Caseless("black"), Caseless("dark"))).value(Side::Dark);
    let resigns = alt(["resigns", "resigned", "resign", "abandonne", "abandon", "timeout"].map(Caseless));
    let closing = alt((
        terminated(opt(terminated(alt((light, dark)), space1)), resigns).map(Closing::Resignation),
        alt(["drawn", "draw", "nulle"].map(Caseless)).value(Closing::Result(RecordedResult::Drawn)),
        score.map(Closing::Result),
    ));
    // Elsewhere a star is markup.
    let star = (alt((space1, peek("*"))), '*', space0, peek(alt((eof, "\n", "\r", "["))));
    let whole_word = terminated(closing, (not(one_of(char::is_alphanumeric)), opt('.')));
    alt((whole_word, star.value(Closing::Result(RecordedResult::Unknown)))).map(Token::Closing).parse_next(input)
}

fn score(input: &mut &str) -> Parsed<RecordedResult> {
    let versus = || (blanks, one_of(DASHES), blanks);
    let half = || alt(("1/2", "½", "0.5", "0,5"));
    alt((
        (half(), opt((versus(), half()))).value(RecordedResult::Drawn),
        ('1', versus(), '0').value(RecordedResult::Won(Side::Light)),
        ('0', versus(), '1').value(RecordedResult::Won(Side::Dark)),
    ))
    .parse_next(input)
}

impl FromStr for RecordedResult {
    type Err = ();

    fn from_str(text: &str) -> Result<Self, ()> {
        match closing.parse(text) {
            Ok(Token::Closing(Closing::Result(result))) => Ok(result),
            _ => Err(()),
        }
    }
}

fn closers(quote: char) -> Option<&'static [char]> {
    QUOTES.into_iter().find(|&(opener, _)| opener == quote).map(|(_, closers)| closers)
}

/// With what parts it from its value.
fn key<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let name =
        (one_of(char::is_alphabetic), take_while(0..64, |symbol: char| symbol.is_alphanumeric() || symbol == '_'));
    terminated(name.take(), (blanks, opt(one_of([':', '='])), blanks)).parse_next(input)
}

fn header_key<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    preceded(('[', blanks), key).parse_next(input)
}

/// The value ends at the first closing quote that a bracket follows, so it may hold either.
fn quoted_header(input: &mut &str) -> Parsed<Header> {
    let key = header_key(input)?;
    let closers = any.verify_map(closers).parse_next(input)?;
    let end = || (one_of(closers), blanks, ']');
    let value = repeat_till(0.., none_of(LINE_ENDS), peek(end())).map(|((), _)| ()).take();
    let value: &str = terminated(value, end()).parse_next(input)?;
    // A spreadsheet doubles the quotes.
    Ok(Header::new(key, value.replace("\\\"", "'").trim_matches('"')))
}

/// Only a known key can do without quotes, since `[TAG]` is also how people begin their names.
fn unquoted_header(input: &mut &str) -> Parsed<Header> {
    let key = header_key.verify(|key: &str| key.parse::<Key>().is_ok()).parse_next(input)?;
    let value = terminated(take_till(0.., (']', LINE_ENDS)), opt(']')).parse_next(input)?;
    Ok(Header::new(key, value))
}

/// A line such as `Rules: bead`, or a position alone. Neither may pass for a title.
fn bare_header(input: &mut &str) -> Parsed<Header> {
    let markup = take_while(0.., ['*', '_', '`', ' ']);
    let text = preceded(markup, take_till(1.., LINE_ENDS)).parse_next(input)?;
    let text = text.trim_end_matches(is_gap);
    let is_board =
        |board: &str| board.split('/').count() == 5 && board.chars().all(|symbol| "WBwb/123456789".contains(symbol));
    if text.split(' ').next().is_some_and(is_board) {
        return Ok(Header::new("Position", text));
    }
    let (key, value) = text.split_once([':', '=', '"']).ok_or(EmptyError)?;
    let key = key.trim_matches(is_gap);
    match key.parse() {
        Ok(Key::Rules | Key::Position | Key::Vela) if !text.starts_with(['[', '"']) => {
            Ok(Header::new(key, value.trim_matches(is_gap)))
        }
        _ => Err(EmptyError),
    }
}
