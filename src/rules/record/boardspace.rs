//! Boardspace's records: SGF with one node for each step or click, as in `; P0[5 Capture A E 1 D 2]`.

use winnow::ascii::multispace0;
use winnow::combinator::{alt, delimited, preceded, repeat, terminated};
use winnow::error::EmptyError;
use winnow::prelude::*;
use winnow::token::{any, none_of, one_of, take_while};

use super::draft::{Closing, Draft};
use super::error::Program;
use super::words::Word;
use super::{Header, RecordError, RecordedResult};
use crate::rules::{Capture, Chain, Game, Point, Position, Rules, Side, Step};

const MALFORMED: RecordError = RecordError::Malformed(Program::Boardspace);

#[derive(Clone, Copy)]
enum Item<'a> {
    /// `(`, `)` or `;`.
    Sign(char),
    Property(&'a str, &'a str),
}

pub fn begins(text: &str) -> bool {
    text.strip_prefix('(').is_some_and(|rest| rest.trim_start().starts_with(';'))
}

fn items<'a>(input: &mut &'a str) -> Result<Vec<Item<'a>>, EmptyError> {
    let value = repeat(0.., alt((preceded('\\', any), none_of(']')))).map(|()| ()).take();
    let property = (take_while(0.., char::is_alphanumeric), delimited('[', value, ']'));
    let item =
        alt((one_of(['(', ')', ';']).map(Item::Sign), property.map(|(name, value)| Item::Property(name, value))));
    repeat(0.., terminated(item, multispace0)).parse_next(input)
}

/// A game's main line is all that comes before its first closing bracket. The rest are variations.
pub fn read(text: &str) -> Result<Vec<Draft>, RecordError> {
    let mut games = Vec::new();
    let mut table = None;
    let mut depth = 0_usize;
    for item in items.parse(text).map_err(|_| MALFORMED)? {
        match (item, &mut table) {
            (Item::Sign('('), _) => {
                if depth == 0 {
                    table = Some(Table::new());
                }
                depth += 1;
            }
            (Item::Sign(')'), _) => {
                depth = depth.checked_sub(1).ok_or(MALFORMED)?;
                games.extend(table.take().map(Table::finish));
            }
            (Item::Property("P0", value), Some(table)) => table.act(Side::Light, value)?,
            (Item::Property("P1", value), Some(table)) => table.act(Side::Dark, value)?,
            // `GM` may be a number instead.
            (Item::Property("GM" | "SU", name), _) if name.contains(char::is_alphabetic) && !is_fanorona(name) => {
                return Err(RecordError::Unsupported(name.into()));
            }
            (Item::Property("DT", date), Some(table)) => table.draft.headers.push(Header::new("Date", date)),
            _ => {}
        }
    }
    if depth == 0 { Ok(games) } else { Err(MALFORMED) }
}

/// `SU` goes on with the game's own settings.
fn is_fanorona(name: &str) -> bool {
    name.split_whitespace().next().is_some_and(|name| name.eq_ignore_ascii_case("fanorona"))
}

/// Follows the clicks, since what one means depends on the board.
struct Table {
    draft: Draft,
    /// It stands still after an illegal turn, which replaying the draft reports.
    game: Game,
    /// Those of the turn so far.
    steps: Vec<Step>,
    /// Where the stone in hand was picked up.
    picked: Option<Point>,
    /// What the next `done` confirms.
    closing: Option<Closing>,
}

impl Table {
    fn new() -> Self {
        let draft = Draft { headers: vec![Header::new("Rules", Rules::Standard)], ..Draft::default() };
        let game = Game::new(Position::start(Rules::Standard));
        Self { draft, game, steps: Vec::new(), picked: None, closing: None }
    }

    fn act(&mut self, side: Side, value: &str) -> Result<(), RecordError> {
        if let Some(name) = value.strip_prefix("id ") {
            let key = if side == Side::Light { "Light" } else { "Dark" };
            self.draft.headers.push(Header::new(key, name.trim().trim_matches('"')));
            return Ok(());
        }
        let lower = value.to_lowercase();
        let words: Vec<_> = lower.split_whitespace().skip_while(|word| word.parse::<u32>().is_ok()).collect();
        let point = |file: &str, rank: &str| format!("{file}{rank}").parse::<Point>().map_err(|_| MALFORMED);
        match words[..] {
            ["capture", kind @ ("a" | "w"), file, rank, to_file, to_rank] => {
                let capture = Some(if kind == "a" { Capture::Approach } else { Capture::Withdrawal });
                self.steps.push(Step { from: point(file, rank)?, to: point(to_file, to_rank)?, capture });
            }
            ["move", file, rank, to_file, to_rank] => self.slide(point(file, rank)?, point(to_file, to_rank)?),
            ["pickb", file, rank, ..] => self.pick_up(point(file, rank)?),
            ["dropb", file, rank, ..] => {
                let from = self.picked.take().ok_or(MALFORMED)?;
                self.slide(from, point(file, rank)?);
            }
            ["remove", file, rank, ..] => self.aim_at(point(file, rank)?)?,
            ["done"] => self.confirm(),
            ["resign"] => self.toggle(Closing::Resignation(Some(side))),
            ["acceptdraw"] => self.toggle(Closing::Result(RecordedResult::Drawn)),
            ["declinedraw"] => self.closing = None,
            ["winontime"] => self.draft.closings.push(Closing::Result(RecordedResult::Won(side))),
            ["start", "p0"] | ["offerdraw"] | ["time" | "ranking", ..] => {}
            _ => return Err(RecordError::Unsupported(value.into())),
        }
        Ok(())
    }

    /// A second click on the same button takes the first back.
    fn toggle(&mut self, closing: Closing) {
        self.closing = if self.closing == Some(closing) { None } else { Some(closing) };
    }

    /// Putting the stone back where its last step began takes that step back.
    fn slide(&mut self, from: Point, to: Point) {
        if from != to && self.steps.pop_if(|last| last.from == to).is_none() {
            self.steps.push(Step { from, to, capture: None });
        }
    }

    /// Picking the stone up again takes back a step that has taken nothing yet.
    fn pick_up(&mut self, point: Point) {
        let mut chain = Chain::new(*self.game.position());
        let has_taken = self.steps.iter().all(|&step| chain.play(step).is_ok()) && !chain.captured().is_empty();
        let taken_back = self.steps.pop_if(|last| last.to == point && !has_taken);
        self.picked = Some(taken_back.map_or(point, |step| step.from));
    }

    /// A click on a victim says which way the last step captures.
    fn aim_at(&mut self, victim: Point) -> Result<(), RecordError> {
        let last = self.steps.last_mut().ok_or(MALFORMED)?;
        let is_ahead = victim.distance(last.to) < victim.distance(last.from);
        last.capture = Some(if is_ahead { Capture::Approach } else { Capture::Withdrawal });
        Ok(())
    }

    fn confirm(&mut self) {
        self.draft.closings.extend(self.closing.take());
        if self.steps.is_empty() {
            return;
        }
        // Each step is written whole, so that one which does not follow on from the last is refused.
        let steps: Vec<_> = self.steps.drain(..).map(|step| step.to_string()).collect();
        let word = Word { text: steps.join(" "), number: Some(self.game.position().move_number()) };
        self.game.play_text(&word.text).ok();
        self.draft.words.push(word);
    }

    /// The last turn of a game may lack its `done`.
    fn finish(mut self) -> Draft {
        self.confirm();
        self.draft
    }
}
