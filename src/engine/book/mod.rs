//! The opening book: deep searches of early `standard` positions, joined by minimax.
//!
//! Each search of a position finds the best of the turns that its page does not list yet. A listed turn that leads to
//! another page takes its value from that page, so the first turns rest on every search below them.

mod entry;
mod page;
#[cfg(test)]
mod tests;

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::sync::LazyLock;

pub use self::entry::{BookEntry, ParseBookError};
pub use self::page::{BookTurn, Page};
use super::{Line, Score, SearchRequest, SearchResult};
use crate::rules::{Game, Position, Rules, Stones};

/// The first turns that Schadd, Winands, Uiterwijk, van den Herik and Bergsma proved to draw, in "Best Play in Fanorona
/// Leads to Draw" (2008). They proved that no other does better.
const PROVED_DRAWS: [&str; 2] = ["f2-e3A", "d3-e3A"];
/// With no more turns than this since a capture, no position has been repeated, so the game so far does not matter.
const MOST_QUIET_TURNS: u32 = 3;

#[derive(Default)]
pub struct Book {
    pages: BTreeMap<PageKey, Page>,
}

/// Sorts a position after all that can follow it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct PageKey {
    stones_left: u32,
    quiet_turns: Reverse<u32>,
    stones: Stones,
}

impl PageKey {
    /// Gives nothing for a position that no book may hold.
    pub fn of(position: &Position) -> Option<Self> {
        let stones = position.stones();
        let quiet_turns = position.quiet_turns();
        let key = Self { stones_left: stones.occupied().len(), quiet_turns: Reverse(quiet_turns), stones };
        (position.rules() == Rules::Standard && quiet_turns <= MOST_QUIET_TURNS).then_some(key)
    }
}

impl Book {
    pub fn shipped() -> &'static Self {
        static SHIPPED: LazyLock<Book> =
            LazyLock::new(|| Book::parse(include_str!("../../../assets/book.tsv")).expect("the shipped book is sound"));
        &SHIPPED
    }

    /// One [`BookEntry`] to a line.
    pub fn parse(text: &str) -> Result<Self, ParseBookError> {
        let mut book = Self::default();
        book.extend(BookEntry::parse_all(text)?);
        Ok(book)
    }

    pub fn page(&self, position: &Position) -> Option<&Page> {
        self.pages.get(&PageKey::of(position)?)
    }

    /// Each comes before all that can follow it.
    pub fn pages(&self) -> impl ExactSizeIterator<Item = &Page> {
        self.pages.values().rev()
    }

    pub fn extend(&mut self, entries: impl IntoIterator<Item = BookEntry>) {
        for entry in entries {
            if let Some(key) = PageKey::of(&entry.position) {
                self.pages.entry(key).or_insert_with(|| Page::new(entry.position)).list(entry.effect, entry.score);
            }
        }
        self.minimax();
        self.apply_the_proof();
    }

    /// The best lines by the book and a search together. The book's scores come of far deeper searches, so they stand.
    pub(super) fn correct(&self, request: &SearchRequest, searched: &SearchResult) -> SearchResult {
        let Some(page) = self.page(request.game.position()) else { return searched.clone() };
        let mut lines = Vec::new();
        for turn in page.turns().iter().filter(|turn| request.candidates.contains(&turn.effect)) {
            let from_book = self.best_play(page, turn);
            let further = searched.lines.iter().map(|line| &line.effects).find(|line| line.starts_with(&from_book));
            lines.push(Line { score: turn.value, effects: further.cloned().unwrap_or(from_book) });
        }
        for line in searched.lines.iter().filter(|line| page.turn(line.first()).is_none()) {
            lines.push(Line { score: line.score.min(page.most_for_the_rest()), ..line.clone() });
        }
        lines.sort_by_key(|line| Reverse(line.score));
        let rest = lines.split_off(request.lines.min(lines.len()));
        lines.extend(rest.into_iter().filter(|line| request.compared == Some(line.first())));
        SearchResult { lines, ..*searched }
    }

    /// A search's own lines from `position`, with the book's value for each turn that it lists.
    pub fn revalue(&self, position: &Position, mut searched: SearchResult) -> SearchResult {
        for line in &mut searched.lines {
            if let Some(turn) = self.page(position).and_then(|page| page.turn(line.first())) {
                line.score = turn.value;
            }
        }
        searched
    }

    /// The effects of `turn` and of the best turns after it, to the end of the book.
    fn best_play(&self, page: &Page, turn: &BookTurn) -> Vec<Stones> {
        let mut effects = vec![turn.effect];
        if let Some(next) = self.page(&page.position().after(turn.effect)) {
            effects.extend(self.best_play(next, next.best()));
        }
        effects
    }

    fn minimax(&mut self) {
        for (key, mut page) in std::mem::take(&mut self.pages) {
            let position = *page.position();
            page.revalue(|turn| match self.page(&position.after(turn.effect)) {
                Some(next) => (-next.best().value).delayed(1),
                None => turn.searched,
            });
            self.pages.insert(key, page);
        }
    }

    fn apply_the_proof(&mut self) {
        let start = Position::start(Rules::Standard);
        let Some(page) = PageKey::of(&start).and_then(|key| self.pages.get_mut(&key)) else { return };
        let draws = PROVED_DRAWS.map(|turn| Game::restore(start, turn, "").expect("it is legal").position().stones());
        page.revalue(|turn| if draws.contains(&turn.effect) { Score::DRAW } else { turn.value.min(Score::DRAW) });
    }
}
