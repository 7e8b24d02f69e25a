//! A game as a reader found it, before any of it is checked.

use super::headers::{Heading, Key};
use super::words::{self, Word};
use super::{Header, Record, RecordError, RecordedResult};
use crate::rules::{Game, Rules, Side};

#[derive(Default)]
pub struct Draft {
    pub(super) headers: Vec<Header>,
    pub(super) words: Vec<Word>,
    /// What follows the turns.
    pub(super) closings: Vec<Closing>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Closing {
    Result(RecordedResult),
    /// By the side that is named, or else by the side to move.
    Resignation(Option<Side>),
}

impl Draft {
    /// `rules` apply unless the record names its own.
    pub fn replay(&self, rules: Rules) -> Result<Record, RecordError> {
        let mut heading = Heading::read(&self.headers)?;
        let mut words = self.words.clone();
        if heading.has_dark_taker() {
            words.iter_mut().for_each(Word::turn_round);
            std::mem::swap(&mut heading.names.light, &mut heading.names.dark);
            heading
                .notes
                .push(Header::new("Note", "Turned round with the colours swapped, so that the taker is Light"));
        }
        let game = words::play(heading.start(rules)?, &words)?;
        Ok(Record { result: self.result(&heading, &game)?, game, names: heading.names, notes: heading.notes })
    }

    pub(super) fn has_header(&self, key: Key) -> bool {
        self.headers.iter().any(|header| header.key() == Some(key))
    }

    /// Whether one follows its turns.
    pub(super) fn has_result(&self) -> bool {
        self.closings.iter().any(|closing| matches!(closing, Closing::Result(_)))
    }

    fn result(&self, heading: &Heading, game: &Game) -> Result<RecordedResult, RecordError> {
        let in_game = |side: Side| if heading.has_dark_taker() { !side } else { side };
        let mut claims = Vec::new();
        if !heading.is_void() {
            claims.push(RecordedResult::from(game.outcome()));
        }
        for closing in heading.result.map(Closing::Result).iter().chain(&self.closings) {
            claims.push(match *closing {
                Closing::Result(RecordedResult::Won(side)) => RecordedResult::Won(in_game(side)),
                Closing::Result(result) => result,
                Closing::Resignation(Some(side)) => RecordedResult::Won(!in_game(side)),
                Closing::Resignation(None) => RecordedResult::Unknown,
            });
        }
        claims.retain(|&claim| claim != RecordedResult::Unknown);
        claims.dedup();
        match claims[..] {
            [only] => Ok(only),
            // A player can resign out of turn, so this is only for want of better.
            [] if self.closings.contains(&Closing::Resignation(None)) => {
                Ok(RecordedResult::Won(!game.position().side_to_move()))
            }
            [] => Ok(RecordedResult::Unknown),
            _ => Err(RecordError::WrongResult),
        }
    }
}
