//! One line of a book's file: a position, a turn and its score, with tabs between.

use std::fmt;

use crate::engine::Score;
use crate::rules::{Game, Position, Rules, Stones, numbered_lines};

/// What one search found.
#[derive(Clone, Copy)]
pub struct BookEntry {
    pub position: Position,
    pub effect: Stones,
    pub score: Score,
}

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("line {line} is not a position, a legal turn and a score")]
pub struct ParseBookError {
    pub line: usize,
}

impl BookEntry {
    pub(super) fn parse_all(text: &str) -> Result<Vec<Self>, ParseBookError> {
        let lines = numbered_lines(text);
        lines.map(|(line, text)| Self::parse(text).ok_or(ParseBookError { line })).collect()
    }

    fn parse(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.trim().split('\t').collect();
        let [position, turn, score] = fields[..] else { return None };
        let mut game = Game::new(Position::parse(Rules::Standard, position).ok()?);
        game.play_text(turn).ok()?;
        let score = Score(score.parse::<i16>().ok()?.into());
        Some(Self { position: *game.start(), effect: game.position().stones(), score })
    }
}

impl fmt::Display for BookEntry {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let turn = self.position.route_to(self.effect).ok_or(fmt::Error)?;
        write!(f, "{}\t{turn}\t{}", self.position, self.score.0)
    }
}
