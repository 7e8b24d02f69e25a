//! What the book knows of one position.

use crate::engine::Score;
use crate::rules::{Position, Stones};

pub struct Page {
    position: Position,
    /// In the order in which they were found. Never empty.
    turns: Vec<BookTurn>,
}

/// Both scores are for the player of the turn.
pub struct BookTurn {
    pub effect: Stones,
    /// By the search that found it.
    pub(super) searched: Score,
    /// By all that the book knows.
    pub value: Score,
}

impl Page {
    pub(super) fn new(position: Position) -> Self {
        Self { position, turns: Vec::new() }
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn turns(&self) -> &[BookTurn] {
        &self.turns
    }

    pub fn turn(&self, effect: Stones) -> Option<&BookTurn> {
        self.turns.iter().find(|turn| turn.effect == effect)
    }

    pub fn best(&self) -> &BookTurn {
        self.turns.iter().max_by_key(|turn| turn.value).expect("a page lists a turn")
    }

    /// The turn that was found last, which was better than every turn still unlisted.
    pub fn latest(&self) -> &BookTurn {
        self.turns.last().expect("a page lists a turn")
    }

    /// No unlisted turn is worth more than this.
    pub fn most_for_the_rest(&self) -> Score {
        self.latest().searched.min(self.best().value)
    }

    /// The turns whose value is within `margin` of the best.
    pub fn sound_turns(&self, margin: i32) -> impl Iterator<Item = &BookTurn> {
        let least = self.best().value - margin;
        self.turns.iter().filter(move |turn| turn.value >= least)
    }

    pub(super) fn list(&mut self, effect: Stones, searched: Score) {
        self.turns.push(BookTurn { effect, searched, value: searched });
    }

    pub(super) fn revalue(&mut self, value_of: impl Fn(&BookTurn) -> Score) {
        for turn in &mut self.turns {
            turn.value = value_of(turn);
        }
    }
}
