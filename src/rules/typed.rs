//! Turns as people type them: any case, any separators, and kinds left out.

use std::fmt;
use std::str::FromStr;

use super::{Capture, Chain, Point, Step};

/// The longest chain, spelt out with words and arrows, takes about 500.
pub const MAX_TYPED_CHARS: usize = 600;

const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];
const SEPARATORS: &str = ",;:.>/`×→←↑↓↖↗↘↙⇒⟶➜➔➡\u{fe0f}";

/// A longer word comes before any word that it begins with.
const WORDS: [(&str, Token); 13] = [
    ("withdrawal", Token::Kind(Capture::Withdrawal)),
    ("withdraw", Token::Kind(Capture::Withdrawal)),
    ("retrait", Token::Kind(Capture::Withdrawal)),
    ("w", Token::Kind(Capture::Withdrawal)),
    ("approach", Token::Kind(Capture::Approach)),
    ("approche", Token::Kind(Capture::Approach)),
    ("a", Token::Kind(Capture::Approach)),
    ("+", Token::Kind(Capture::Approach)),
    ("stop", Token::Stop),
    ("then", Token::Gap),
    ("to", Token::Gap),
    ("by", Token::Gap),
    ("x", Token::Gap),
];

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum ParseTurnError {
    #[error("a turn is at most {MAX_TYPED_CHARS} characters long")]
    TooLong,
    /// Holds one letter and at most three digits.
    #[error("there is no point {0}")]
    NoSuchPoint(String),
    #[error("this is not a turn")]
    NotATurn,
}

#[derive(Clone, Copy)]
enum Token {
    Point(Point),
    Kind(Capture),
    Stop,
    Gap,
}

/// What was typed, read but not yet checked against a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedTurn {
    points: Vec<(Point, Option<Capture>)>,
    stops: bool,
}

impl From<Point> for TypedTurn {
    fn from(point: Point) -> Self {
        Self { points: vec![(point, None)], stops: false }
    }
}

impl From<Step> for TypedTurn {
    fn from(step: Step) -> Self {
        Self { points: vec![(step.from, None), (step.to, step.capture)], stops: false }
    }
}

impl TypedTurn {
    pub const STOP: Self = Self { points: Vec::new(), stops: true };

    /// Whether it ends with `stop`.
    pub fn stops(&self) -> bool {
        self.stops
    }

    /// The point, if nothing else was typed.
    pub fn lone_point(&self) -> Option<Point> {
        match self.points[..] {
            [(point, _)] if !self.stops => Some(point),
            _ => None,
        }
    }

    /// The steps that this adds to `chain`. In mid-chain the text may begin at the chain's start,
    /// at the moving stone, or at the next landing point.
    pub fn steps_after(&self, chain: &Chain) -> Vec<Step> {
        let mut points = self.points.clone();
        if let (Some(head), Some(&(first, _))) = (chain.head(), points.first()) {
            let retyped = steps_along(&points).zip(chain.played()).take_while(|(typed, played)| {
                let kind = typed.capture.or(played.step.capture);
                Step { capture: kind, ..*typed } == played.step
            });
            if retyped.count() == chain.played().len() {
                points.drain(..chain.played().len());
            } else if first != head && (points.len() == 1 || !chain.stones().mover.contains(first)) {
                points.insert(0, (head, None));
            }
        }
        steps_along(&points).collect()
    }

    fn push(&mut self, token: Token) -> Result<(), ParseTurnError> {
        match (token, self.points.last_mut()) {
            (Token::Gap, _) => {}
            _ if self.stops => return Err(ParseTurnError::NotATurn),
            (Token::Stop, _) => self.stops = true,
            (Token::Point(point), Some((last, _))) if point == *last => {}
            (Token::Point(point), _) => self.points.push((point, None)),
            (Token::Kind(kind), Some((_, slot))) if *slot != Some(kind.other()) => *slot = Some(kind),
            (Token::Kind(_), _) => return Err(ParseTurnError::NotATurn),
        }
        Ok(())
    }
}

fn steps_along(points: &[(Point, Option<Capture>)]) -> impl Iterator<Item = Step> {
    points.windows(2).map(|pair| Step { from: pair[0].0, to: pair[1].0, capture: pair[1].1 })
}

/// The token at the front of `text`, and its length in bytes.
fn next_token(text: &str, first: char, after_point: bool) -> Result<(Token, usize), ParseTurnError> {
    let rest = &text[first.len_utf8()..];
    let digits = rest.bytes().take(3).take_while(u8::is_ascii_digit).count();
    if first.is_ascii_lowercase() && digits > 0 {
        let name = &text[..=digits];
        let point = name.parse().map_err(|_| ParseTurnError::NoSuchPoint(name.to_owned()))?;
        return Ok((Token::Point(point), name.len()));
    }
    if DASHES.contains(&first) {
        // Abstract Play writes a withdrawal as a dash that no point follows.
        let rest = rest.trim_start();
        let trails = after_point && (rest.is_empty() || rest.starts_with(',') || rest.starts_with("stop"));
        return Ok((if trails { Token::Kind(Capture::Withdrawal) } else { Token::Gap }, first.len_utf8()));
    }
    if first.is_whitespace() || SEPARATORS.contains(first) {
        return Ok((Token::Gap, first.len_utf8()));
    }
    let word = WORDS.into_iter().find(|(word, _)| text.starts_with(word));
    word.map(|(word, token)| (token, word.len())).ok_or(ParseTurnError::NotATurn)
}

impl FromStr for TypedTurn {
    type Err = ParseTurnError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        if text.chars().nth(MAX_TYPED_CHARS).is_some() {
            return Err(ParseTurnError::TooLong);
        }
        let text = text.to_ascii_lowercase();
        let (mut typed, mut rest, mut after_point) = (Self::default(), text.as_str(), false);
        while let Some(first) = rest.chars().next() {
            let (token, length) = next_token(rest, first, after_point)?;
            typed.push(token)?;
            after_point = matches!(token, Token::Point(_));
            rest = &rest[length..];
        }
        if typed == Self::default() { Err(ParseTurnError::NotATurn) } else { Ok(typed) }
    }
}

/// The shortest text that reads back as the same thing.
impl fmt::Display for TypedTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (point, capture) in &self.points {
            write!(f, "{point}{}", capture.map_or("", Capture::letter))?;
        }
        f.write_str(if self.stops { "stop" } else { "" })
    }
}
