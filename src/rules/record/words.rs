//! Joining a record's words into turns, and playing them.
//!
//! A turn may be spread over several words: `d3 - e3A`, `e1d2+, d1-`, `d4-d3A d3-c3W`. No turn begins on an empty point
//! or where the last one ended, so the board always tells where the next begins.

use super::RecordError;
use crate::rules::typed::DASHES;
use crate::rules::{Game, IllegalTurn, MAX_TYPED_CHARS, ParseTurnError, Point, Position, TypedTurn};

/// What stands between two spaces or commas among the turns.
#[derive(Clone)]
pub struct Word {
    pub text: String,
    /// The move number just before it, after which a turn must begin.
    pub number: Option<u32>,
}

impl Word {
    /// Changes each point's name to that of the opposite point.
    pub fn turn_round(&mut self) {
        self.text.make_ascii_lowercase();
        for start in 0..self.text.len() {
            if let Some(point) = self.text.get(start..start + 2).and_then(|name| name.parse::<Point>().ok()) {
                self.text.replace_range(start..start + 2, &point.opposite().to_string());
            }
        }
    }
}

pub fn play(start: Position, words: &[Word]) -> Result<Game, RecordError> {
    let mut joiner = TurnJoiner { game: Game::new(start), turn: String::new(), head: None };
    let played = words.iter().try_for_each(|word| joiner.add(word)).and_then(|()| joiner.end_turn());
    match (played, words.first().and_then(|first| first.number)) {
        (Ok(()), _) => Ok(joiner.game),
        (Err(RecordError::Turn { .. }), Some(number)) if number > 1 && start.is_usual_start() => {
            Err(RecordError::StartsLate(number))
        }
        (Err(error), _) => Err(error),
    }
}

struct TurnJoiner {
    game: Game,
    /// The words of the turn that is being put together.
    turn: String,
    /// The last point that they name.
    head: Option<Point>,
}

impl TurnJoiner {
    fn add(&mut self, word: &Word) -> Result<(), RecordError> {
        let points = TypedTurn::points_in(&word.text);
        if word.number.is_some() || !points.as_ref().is_ok_and(|points| self.goes_on_with(points)) {
            self.end_turn()?;
        }
        match points {
            Ok(points) => self.head = points.last().copied().or(self.head),
            Err(ParseTurnError::NotATurn) if self.game.turns().is_empty() && !word.text.contains(DASHES) => {
                return Err(if word.text.contains(char::is_numeric) { RecordError::NoTurns } else { self.stray(word) });
            }
            Err(ParseTurnError::NotATurn) => return Err(self.stray(word)),
            Err(reason) => return Err(self.refusal(&word.text, reason.into())),
        }
        // A dash is Abstract Play's sign for a withdrawal only if a comma parts it from the next point.
        if self.turn.ends_with(DASHES) {
            self.turn.push(',');
        }
        self.turn.push(' ');
        self.turn.push_str(&word.text);
        if self.head.is_some() && self.turn.chars().count() > MAX_TYPED_CHARS {
            return self.end_turn();
        }
        Ok(())
    }

    fn goes_on_with(&self, points: &[Point]) -> bool {
        match (self.head, points) {
            (None, _) => false,
            (Some(_), []) => true,
            (Some(head), &[first, ..]) if first == head => true,
            (Some(_), &[lone]) => !self.could_begin_the_reply(lone),
            (Some(_), _) => false,
        }
    }

    fn could_begin_the_reply(&self, point: Point) -> bool {
        let mut after = Game::new(*self.game.position());
        after.play_text(&self.turn).ok();
        after.position().owner(point) == Some(!self.game.position().side_to_move()) && !after.turns().is_empty()
    }

    /// Words that name no point, such as a rule of dashes, are no turn.
    fn end_turn(&mut self) -> Result<(), RecordError> {
        let turn = std::mem::take(&mut self.turn);
        if self.head.take().is_none() {
            return Ok(());
        }
        self.game.play_text(&turn).map_err(|reason| self.refusal(turn.trim(), reason))
    }

    fn stray(&self, word: &Word) -> RecordError {
        RecordError::StrayWord { after: self.game.turns().len(), text: word.text.clone() }
    }

    fn refusal(&self, text: &str, reason: IllegalTurn) -> RecordError {
        let turns = self.game.turns().len();
        match self.game.outcome() {
            Some(outcome) => RecordError::PastTheEnd { turns, outcome },
            None => {
                let move_number = self.game.position().move_number();
                RecordError::Turn { number: turns + 1, move_number, text: text.into(), reason }
            }
        }
    }
}
