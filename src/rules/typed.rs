//! Turns as people type them: any case, any separators, and kinds left out.

use std::fmt;
use std::str::FromStr;

use super::{Capture, Chain, PlayedStep, Point, Step};

/// The longest chain, spelt out with words and arrows, takes about 500.
pub const MAX_TYPED_CHARS: usize = 600;

pub(super) const DASHES: [char; 7] = ['-', '‐', '‑', '‒', '–', '—', '−'];
const SEPARATORS: &str = ",;:.>/`×→←↑↓↖↗↘↙⇒⟶➜➔➡\u{fe0f}";

/// A longer word comes before any word that it begins with.
const WORDS: [(&str, TurnToken); 13] = [
    ("withdrawal", TurnToken::Kind(Capture::Withdrawal)),
    ("withdraw", TurnToken::Kind(Capture::Withdrawal)),
    ("retrait", TurnToken::Kind(Capture::Withdrawal)),
    ("w", TurnToken::Kind(Capture::Withdrawal)),
    ("approach", TurnToken::Kind(Capture::Approach)),
    ("approche", TurnToken::Kind(Capture::Approach)),
    ("a", TurnToken::Kind(Capture::Approach)),
    ("+", TurnToken::Kind(Capture::Approach)),
    ("stop", TurnToken::Stop),
    ("then", TurnToken::Gap),
    ("to", TurnToken::Gap),
    ("by", TurnToken::Gap),
    ("x", TurnToken::Gap),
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
enum TurnToken {
    Point(Point),
    /// The kind of the capture that landed on the point before.
    Kind(Capture),
    /// David Eppstein's `>` or `<`, which gives the kind of the capture that lands on the point after.
    Mark(Capture),
    Stop,
    /// Anything that only stands between the others.
    Gap,
}

/// A point on a typed route.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Waypoint {
    point: Point,
    /// The kind of the capture that lands here, if it was typed.
    capture: Option<Capture>,
    /// Whether it came after `>`. To most people that is only an arrow, so it means an approach only where there is one.
    may_approach: bool,
}

impl Waypoint {
    fn at(point: Point) -> Self {
        Self { point, capture: None, may_approach: false }
    }
}

/// What was typed, read but not yet checked against a position.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TypedTurn {
    route: Vec<Waypoint>,
    /// Whether it ends with `stop`.
    stops: bool,
}

impl From<Point> for TypedTurn {
    fn from(point: Point) -> Self {
        Self { route: vec![Waypoint::at(point)], stops: false }
    }
}

impl From<Step> for TypedTurn {
    fn from(step: Step) -> Self {
        let landing = Waypoint { capture: step.capture, ..Waypoint::at(step.to) };
        Self { route: vec![Waypoint::at(step.from), landing], stops: false }
    }
}

impl TypedTurn {
    pub const STOP: Self = Self { route: Vec::new(), stops: true };

    /// Whether it ends with `stop`.
    pub fn stops(&self) -> bool {
        self.stops
    }

    /// The point, if nothing else was typed.
    pub fn lone_point(&self) -> Option<Point> {
        match self.route[..] {
            [only] if !self.stops => Some(only.point),
            _ => None,
        }
    }

    /// The points that a piece of a turn names, such as `d4-d3A`, `c3-` or `withdrawal`.
    pub(super) fn points_in(text: &str) -> Result<Vec<Point>, ParseTurnError> {
        let point = |token| if let TurnToken::Point(point) = token { Some(point) } else { None };
        Ok(tokens(text)?.into_iter().filter_map(point).collect())
    }

    /// The steps that this adds to `chain`. In mid-chain the text may begin at the chain's start,
    /// at the moving stone, or at the next landing point.
    pub fn steps_after(&self, chain: &Chain) -> Vec<Step> {
        let route = self.route_after(chain);
        let mut steps = steps_along(&route);
        if route.iter().any(|waypoint| waypoint.may_approach) {
            let mut chain = chain.clone();
            for (step, landing) in steps.iter_mut().zip(&route[1..]) {
                let approach = Step { capture: step.capture.or(Some(Capture::Approach)), ..*step };
                if landing.may_approach && chain.play(approach).is_ok() {
                    *step = approach;
                } else if chain.play(*step).is_err() {
                    break;
                }
            }
        }
        steps
    }

    fn route_after(&self, chain: &Chain) -> Vec<Waypoint> {
        let (Some(head), Some(first)) = (chain.head(), self.route.first()) else {
            return self.route.clone();
        };
        if self.begins_with(chain) {
            return self.route[chain.played().len()..].to_vec();
        }
        let names_a_stone = self.route.len() > 1 && chain.stones().mover.contains(first.point);
        if first.point == head || names_a_stone {
            return self.route.clone();
        }
        [&[Waypoint::at(head)], &self.route[..]].concat()
    }

    /// Whether all the steps of `chain` were typed again, with or without their kinds.
    fn begins_with(&self, chain: &Chain) -> bool {
        let typed = steps_along(&self.route);
        let agree = |(typed, played): (&Step, &PlayedStep)| {
            let capture = typed.capture.or(played.step.capture);
            Step { capture, ..*typed } == played.step
        };
        typed.len() >= chain.played().len() && typed.iter().zip(chain.played()).all(agree)
    }

    /// `previous` is the last token before it that is no gap.
    fn push(&mut self, token: TurnToken, previous: TurnToken) -> Result<(), ParseTurnError> {
        match token {
            TurnToken::Gap => {}
            _ if self.stops => return Err(ParseTurnError::NotATurn),
            TurnToken::Mark(_) => {}
            TurnToken::Stop => self.stops = true,
            // People repeat the point between two steps, as in `d4-d3A d3-c3W`.
            TurnToken::Point(point) if self.route.last().is_some_and(|last| last.point == point) => {}
            TurnToken::Point(point) => self.route.push(match previous {
                TurnToken::Mark(Capture::Approach) => Waypoint { may_approach: true, ..Waypoint::at(point) },
                TurnToken::Mark(withdrawal) => Waypoint { capture: Some(withdrawal), ..Waypoint::at(point) },
                _ => Waypoint::at(point),
            }),
            TurnToken::Kind(capture) => {
                let last = self.route.last_mut().ok_or(ParseTurnError::NotATurn)?;
                if last.capture == Some(capture.other()) {
                    return Err(ParseTurnError::NotATurn);
                }
                last.capture = Some(capture);
            }
        }
        Ok(())
    }
}

fn steps_along(route: &[Waypoint]) -> Vec<Step> {
    route.windows(2).map(|pair| Step { from: pair[0].point, to: pair[1].point, capture: pair[1].capture }).collect()
}

/// The token at the front of `text`, whose first character is `first`, and its length in bytes.
fn next_token(text: &str, first: char, previous: TurnToken) -> Result<(TurnToken, usize), ParseTurnError> {
    let rest = &text[first.len_utf8()..];
    let digits = rest.bytes().take(3).take_while(u8::is_ascii_digit).count();
    if first.is_ascii_lowercase() && digits > 0 {
        let name = &text[..=digits];
        let point = name.parse().map_err(|_| ParseTurnError::NoSuchPoint(name.to_owned()))?;
        return Ok((TurnToken::Point(point), name.len()));
    }
    if DASHES.contains(&first) {
        // Abstract Play writes a withdrawal as a dash that no point follows.
        let rest = rest.trim_start();
        let ends_step = rest.is_empty() || rest.starts_with(',') || rest.starts_with("stop");
        let token = match previous {
            TurnToken::Point(_) if ends_step => TurnToken::Kind(Capture::Withdrawal),
            _ => TurnToken::Gap,
        };
        return Ok((token, first.len_utf8()));
    }
    let is_before_point = rest.starts_with(|next: char| next.is_ascii_lowercase());
    match (first, previous) {
        // In `e3<-e2` it is an arrow that points back.
        ('<', _) if rest.starts_with(DASHES) => return Err(ParseTurnError::NotATurn),
        ('<', _) => return Ok((TurnToken::Mark(Capture::Withdrawal), 1)),
        ('>', TurnToken::Point(_)) if rest.is_empty() => return Err(ParseTurnError::NotATurn),
        ('>', TurnToken::Point(_) | TurnToken::Kind(_)) if is_before_point => {
            return Ok((TurnToken::Mark(Capture::Approach), 1));
        }
        _ => {}
    }
    if first.is_whitespace() || SEPARATORS.contains(first) {
        return Ok((TurnToken::Gap, first.len_utf8()));
    }
    let (word, token) = WORDS.into_iter().find(|(word, _)| text.starts_with(word)).ok_or(ParseTurnError::NotATurn)?;
    Ok((token, word.len()))
}

fn tokens(text: &str) -> Result<Vec<TurnToken>, ParseTurnError> {
    if text.chars().nth(MAX_TYPED_CHARS).is_some() {
        return Err(ParseTurnError::TooLong);
    }
    let text = text.to_ascii_lowercase();
    let mut tokens = Vec::new();
    let mut rest = text.as_str();
    while let Some(first) = rest.chars().next() {
        let (token, length) = next_token(rest, first, tokens.last().copied().unwrap_or(TurnToken::Gap))?;
        tokens.push(token);
        rest = &rest[length..];
    }
    Ok(tokens)
}

impl FromStr for TypedTurn {
    type Err = ParseTurnError;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        let mut typed = Self::default();
        let mut previous = TurnToken::Gap;
        for token in tokens(text)? {
            typed.push(token, previous)?;
            if !matches!(token, TurnToken::Gap) {
                previous = token;
            }
        }
        // Other programs put the mark after the step, and may not mean the same by it.
        if matches!(previous, TurnToken::Mark(_)) {
            return Err(ParseTurnError::NotATurn);
        }
        if typed.route.is_empty() && !typed.stops {
            return Err(ParseTurnError::NotATurn);
        }
        Ok(typed)
    }
}

/// The shortest text that reads back as the same thing.
impl fmt::Display for TypedTurn {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for &Waypoint { point, capture, may_approach } in &self.route {
            if may_approach {
                f.write_str(">")?;
            }
            write!(f, "{point}{}", capture.map_or("", Capture::letter))?;
        }
        if self.stops {
            f.write_str("stop")?;
        }
        Ok(())
    }
}
