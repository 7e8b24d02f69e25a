use std::sync::Arc;

use super::{Book, BookEntry, ParseBookError};
use crate::engine::{Engine, Limits, Score, SearchRequest};
use crate::rules::tests::game_after;
use crate::rules::{Position, Rules};

fn after(transcript: &str) -> Position {
    *game_after(Rules::Standard, transcript).position()
}

fn entry(so_far: &str, turn: &str, score: i32) -> BookEntry {
    BookEntry { position: after(so_far), effect: after(&format!("{so_far} {turn}")).stones(), score: Score(score) }
}

fn book_of(entries: &[BookEntry]) -> Book {
    let mut book = Book::default();
    book.extend(entries.iter().copied());
    book
}

fn values(book: &Book, so_far: &str) -> Vec<i32> {
    book.page(&after(so_far)).unwrap().turns().iter().map(|turn| turn.value.0).collect()
}

#[test]
fn a_turn_takes_its_value_from_the_best_reply_in_any_order_of_entries() {
    let mut entries = [
        entry("d3-e3A", "c3-d3W", 40),
        entry("d3-e3A", "f4-f3A", 10),
        entry("d3-e3A c3-d3W", "e3-f3W", 25),
        entry("d3-e3A c3-d3W", "c2-c3A", 5),
    ];
    assert_eq!(values(&book_of(&entries), "d3-e3A"), [-25, 10]);
    entries.rotate_left(2);
    assert_eq!(values(&book_of(&entries), "d3-e3A"), [-25, 10]);
}

#[test]
fn no_search_marks_down_a_proved_draw_or_puts_another_first_turn_above_it() {
    let book = book_of(&[entry("", "e2-e3A", 50), entry("", "f2-e3A", -70), entry("", "d2-e3A", -90)]);
    assert_eq!(values(&book, ""), [0, 0, -90]);
}

#[test]
fn entries_are_read_back_however_an_editor_saved_them() {
    let text = format!("{}\n{}\n", entry("", "e2-e3A", -50), entry("", "d3-e3W", -60));
    for saved in [text.clone(), format!("\u{FEFF}{}\r\n", text.replace('\n', " \r\n")), text.trim_end().to_owned()] {
        assert_eq!(values(&Book::parse(&saved).unwrap(), ""), [-50, -60]);
    }
    for damaged in [text.replace("d3-e3W", "a1-a2"), text.replace("-60", "99999"), text.replace("\t-60", "")] {
        assert_eq!(Book::parse(&damaged).err(), Some(ParseBookError { line: 2 }));
    }
}

#[test]
fn the_shipped_book_has_every_position_of_the_first_three_turns_under_the_standard_rules_alone() {
    let start = Position::start(Rules::Standard);
    for first in start.effects().into_iter().map(|effect| start.after(effect)) {
        assert!(first.effects().into_iter().all(|effect| Book::shipped().page(&first.after(effect)).is_some()));
    }
    assert!(Book::shipped().page(&Position::start(Rules::Bead)).is_none());
}

#[test]
fn the_shortest_analysis_gives_the_books_values_and_lines() {
    let game = game_after(Rules::Standard, "");
    let request = SearchRequest { lines: 5, ..SearchRequest::best(&game, Limits::nodes(1)) };
    let lines = Engine::new(Arc::default()).analyse(&request, |_| {}).unwrap().lines;

    let turns: Vec<_> = lines.iter().map(|line| game.position().route_to(line.first()).unwrap().to_string()).collect();
    assert_eq!(turns[..2], ["f2-e3A", "d3-e3A"]);
    assert!(lines[1].score == Score::DRAW && lines[4].score < Score::DRAW, "{lines:?}");
    assert!(lines.iter().all(|line| line.turns(game.position()).count() >= 4), "{lines:?}");
}

#[test]
fn an_unlisted_turn_never_outranks_the_book() {
    let game = game_after(Rules::Standard, "d3-e3A");
    let request = SearchRequest { lines: 4, ..SearchRequest::best(&game, Limits::nodes(1)) };
    let searched = Engine::new(Arc::default()).search(&request).unwrap();
    let worst = searched.lines[3].first();
    let book = book_of(&[BookEntry { position: *game.position(), effect: worst, score: Score(-4000) }]);
    let corrected = book.correct(&request, &searched);
    assert_eq!((corrected.best(), corrected.lines.len()), (worst, 4));
    assert!(corrected.lines.iter().all(|line| line.score == Score(-4000)));
}
