//! The smallest parts of a plain record, which its headers and its turns share.

use winnow::combinator::{alt, not, opt, repeat};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{one_of, take_while};

use super::RecordedResult;
use crate::rules::typed::DASHES;
use crate::rules::{Point, Side};

pub type Parsed<T> = Result<T, EmptyError>;

/// A bracket that is never closed.
pub struct Unclosed(pub char);

pub const LINE_ENDS: [char; 2] = ['\n', '\r'];
const GAPS: &str = ",;\"'“”„‘’«»*_~|`\\!?…·•=[]";

/// Takes from `input` only if the parser succeeds.
pub fn attempt<'a, T>(input: &mut &'a str, parser: impl Parser<&'a str, T, EmptyError>) -> Option<T> {
    opt(parser).parse_next(input).ok().flatten()
}

pub fn is_gap(symbol: char) -> bool {
    let is_invisible = matches!(symbol, '\u{200B}'..='\u{200F}' | '\u{2060}'..='\u{2069}' | '\u{FEFF}');
    (symbol.is_whitespace() && !LINE_ENDS.contains(&symbol)) || is_invisible || GAPS.contains(symbol)
}

pub fn blanks(input: &mut &str) -> Parsed<()> {
    take_while(0.., |symbol: char| symbol.is_whitespace() && !LINE_ENDS.contains(&symbol)).void().parse_next(input)
}

pub fn score(input: &mut &str) -> Parsed<RecordedResult> {
    let space = || take_while(0..=1, char::is_whitespace).verify(|space: &str| !space.contains(LINE_ENDS));
    let versus = || (space(), one_of((DASHES, ':')), space());
    let half = || alt(("1/2", "½", "0.5", "0,5"));
    alt((
        (half(), opt((versus(), half()))).value(RecordedResult::Drawn),
        ('1', versus(), '0').value(RecordedResult::Won(Side::Light)),
        ('0', versus(), '1').value(RecordedResult::Won(Side::Dark)),
    ))
    .parse_next(input)
}

/// Five ranks, and whichever of a position's other fields follow.
pub fn board<'a>(input: &mut &'a str) -> Parsed<&'a str> {
    let rank = || take_while(1..=2 * usize::from(Point::FILES), ('1'..='9', ['W', 'B', 'w', 'b']));
    let ranks = (rank(), repeat::<_, _, (), _, _>(usize::from(Point::RANKS) - 1, ('/', rank())));
    // A move number may come next.
    let counter = || (' ', take_while(1..8, '0'..='9'), not(one_of(['.', ')', '-', ':'])));
    (ranks, opt((' ', one_of(['w', 'b', 'W', 'B']), opt(counter()), opt(counter())))).take().parse_next(input)
}
