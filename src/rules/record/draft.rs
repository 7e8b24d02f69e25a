//! A game as a reader found it, before any of it is checked.

use super::headers::Heading;
use super::words::{self, Word};
use super::{Header, Record, RecordError, RecordedResult};
use crate::rules::{BySide, Game, Rules, Side};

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
        let heading = Heading::read(&self.headers)?;
        let start = heading.start(rules)?;
        if !heading.has_dark_taker() {
            let game = words::play(start, &self.words)?;
            let result = self.result(&heading, &game, |side| side)?;
            return Ok(Record { game, result, names: heading.names, notes: heading.notes });
        }
        let game = words::play(start, &self.words.iter().map(Word::turned_round).collect::<Vec<_>>())?;
        let result = self.result(&heading, &game, |side| !side)?;
        let Heading { names: BySide { light, dark }, mut notes, .. } = heading;
        notes.push(Header::new("Note", "Turned round with the colours swapped, so that the taker is Light"));
        Ok(Record { game, result, names: BySide { light: dark, dark: light }, notes })
    }

    /// `in_game` gives the side of `game` that a side of the text stands for.
    fn result(&self, heading: &Heading, game: &Game, in_game: fn(Side) -> Side) -> Result<RecordedResult, RecordError> {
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
