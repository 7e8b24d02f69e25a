//! Grows the opening book by drop-out expansion (Lincke, "Strategies for the Automatic Construction of Opening Books").
//!
//! Each line out of the book has a cost, and the cheapest is searched next. Turns cost a little and mistakes cost what
//! they give away, so good lines grow long, and an opponent can leave the book early only by a clear mistake.

use std::collections::BTreeMap;
use std::io::{self, Write};

use crate::engine::book::{Book, BookEntry, BookTurn, Page, PageKey};
use crate::engine::{Engine, Limits, Score, SearchRequest};
use crate::rules::{BySide, Game, Position, Rules, Side, Stones};

/// In points of score. More makes the book wider and shallower.
const COST_OF_A_TURN: i32 = 15;
/// The side that follows the book makes no mistakes, but a turn that looks a little worse may yet prove the best.
const WEIGHT_OF_AN_OWN_MISTAKE: i32 = 4;
/// A search that scores exactly a draw has followed best play into the endgame tables, and leaves little to learn.
const COST_OF_A_DEAD_DRAW: i32 = 3 * COST_OF_A_TURN;

/// The summary gives the replies to so many turns, and to fewer.
const SUMMARISED_TURNS: u32 = 2;
const MOST_SUMMARISED_REPLIES: usize = 3;
const SUMMARY_MARGIN: i32 = 32;

pub struct BookPlan {
    /// For each search.
    pub nodes: u64,
    /// The book is done when it holds so many.
    pub positions: usize,
}

/// Writes each entry to `journal` as it is found, so that a run that is stopped loses one search at most.
pub fn grow(book: &mut Book, plan: &BookPlan, engine: &mut Engine, mut journal: impl Write) -> io::Result<()> {
    while let Some(position) = next_to_search(book, plan) {
        let game = Game::new(position);
        let candidates = unlisted_turns(book, &position);
        let request = SearchRequest { candidates, ..SearchRequest::best(&game, Limits::nodes(plan.nodes)) };
        let result = engine.search(&request).expect("only a position with an unlisted turn is chosen");
        let entry = BookEntry { position, effect: result.best(), score: result.score() };
        journal.write_all(format!("{entry}\n").as_bytes())?;
        book.extend([entry]);
    }
    Ok(())
}

fn next_to_search(book: &Book, plan: &BookPlan) -> Option<Position> {
    // Once a page's latest turn has a page of its own, nothing stands for the unlisted turns.
    let is_unfinished = |position: &&Position| {
        let latest = book.page(position).map(|page| position.after(page.latest().effect));
        latest.is_some_and(|next| book.page(&next).is_some()) && !unlisted_turns(book, position).is_empty()
    };
    match book.pages().map(Page::position).find(is_unfinished) {
        Some(&position) => Some(position),
        None if book.pages().len() >= plan.positions => None,
        None => cheapest_leaf(book),
    }
}

fn unlisted_turns(book: &Book, position: &Position) -> Vec<Stones> {
    let mut effects = position.effects();
    if let Some(page) = book.page(position) {
        effects.retain(|&effect| page.turn(effect).is_none());
    }
    effects
}

/// The position just outside the book that costs least to reach.
fn cheapest_leaf(book: &Book) -> Option<Position> {
    let start = Position::start(Rules::Standard);
    // By the side that follows the book. The last key is the earliest position, so its costs are final.
    let mut reached = BTreeMap::from([(PageKey::of(&start)?, (start, BySide::from_fn(|_| 0)))]);
    let mut leaves = Vec::new();
    while let Some((_, (position, costs))) = reached.pop_last() {
        let Some(page) = book.page(&position) else {
            leaves.push((position, costs[Side::Light].min(costs[Side::Dark])));
            continue;
        };
        for turn in page.turns() {
            let next = position.after(turn.effect);
            if turn.value.is_decisive() && !is_summarised(&next) {
                continue;
            }
            let Some(key) = PageKey::of(&next) else { continue };
            // People play all five first turns, so each is studied alike.
            let mistake = if position == start { 0 } else { page.best().value.0 - turn.value.0 };
            let is_dead_draw = turn.value == Score::DRAW && book.page(&next).is_none();
            let cost = if is_dead_draw { COST_OF_A_TURN + COST_OF_A_DEAD_DRAW } else { COST_OF_A_TURN };
            let (_, least) = reached.entry(key).or_insert((next, BySide::from_fn(|_| i32::MAX)));
            for follower in Side::BOTH {
                let weight = if follower == position.side_to_move() { WEIGHT_OF_AN_OWN_MISTAKE } else { 1 };
                least[follower] = least[follower].min(costs[follower] + cost + weight * mistake);
            }
        }
    }
    leaves.retain(|(position, _)| position.has_turn());
    leaves.into_iter().min_by_key(|(position, cost)| (!is_summarised(position), *cost)).map(|(position, _)| position)
}

/// Such a position is searched before any other, however bad the turns that lead to it.
fn is_summarised(position: &Position) -> bool {
    position.turns_played() <= SUMMARISED_TURNS
}

/// A line for each position in the first three turns: the turns so far, a colon, and the best replies.
pub fn summary(book: &Book) -> String {
    let mut text = String::new();
    let mut open = vec![Game::new(Position::start(Rules::Standard))];
    while let Some(game) = open.pop() {
        let Some(page) = book.page(game.position()) else { continue };
        if game.position().turns_played() < SUMMARISED_TURNS {
            open.extend(game.position().effects().into_iter().filter_map(|effect| game.after(effect)));
        }
        let mut replies: Vec<&BookTurn> = page.sound_turns(SUMMARY_MARGIN).collect();
        replies.sort_by_key(|reply| -reply.value);
        text += &format!("{}:", game.transcript());
        for reply in replies.iter().take(MOST_SUMMARISED_REPLIES) {
            text.extend(game.position().route_to(reply.effect).map(|turn| format!(" {turn}")));
        }
        text.push('\n');
    }
    text
}

#[test]
fn a_book_that_is_taken_up_again_goes_on_from_its_journal_and_leaves_no_page_unfinished() {
    let mut engine = Engine::new(Default::default()).with_small_hash();
    let mut journal = Vec::new();
    let mut book = Book::default();
    for positions in [20, 80] {
        book = Book::parse(str::from_utf8(&journal).unwrap()).unwrap();
        grow(&mut book, &BookPlan { nodes: 300, positions }, &mut engine, &mut journal).unwrap();
        assert_eq!(book.pages().len(), positions);
    }
    assert_eq!(summary(&book), summary(&Book::parse(str::from_utf8(&journal).unwrap()).unwrap()));
    assert_eq!(summary(&book).lines().count(), 1 + 5 + 39);
    for page in book.pages() {
        let position = page.position();
        let unlisted = unlisted_turns(&book, position).len();
        assert_eq!(page.turns().len() + unlisted, position.effects().len(), "a turn was searched twice in {position}");
        assert!(unlisted == 0 || book.page(&position.after(page.latest().effect)).is_none());
    }
}
