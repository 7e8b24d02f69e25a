//! Lessons and puzzles beside games.

use super::harness::*;
use crate::app::protocol::{Command, Field, Input};

#[test]
fn a_move_reaches_the_board_that_it_fits_and_asks_if_it_fits_two() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    club.run(ALICE, Command::Learn);
    assert_eq!(club.send(ALICE, Input::Suggest(Field::Move, "d3".into())).suggestions.len(), 2 + 4);
    club.type_move(ALICE, "d3d4").whispers("to your right");
    let question = club.type_move(ALICE, "d3e3");
    club.press(ALICE, question.whispers("two boards").button("lesson")).whispers("✅");
    assert!(club.game().play.game.turns().is_empty());
    club.run(ALICE, Command::Learn);
    assert_eq!(club.type_move(ALICE, "e2e3").pings(), [BOB]);
}

#[test]
fn a_move_that_is_sent_to_the_game_closes_the_question() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    club.run(ALICE, Command::Learn);
    let in_game = club.type_move(ALICE, "d3e3").button("My game");
    club.press(ALICE, in_game.clone()).says("captures both ways");
    club.assert_closed(&in_game, "Played in your game");
}

#[test]
fn the_lesson_follows_the_person() {
    let mut club = Club::new();
    let first = club.run(ALICE, Command::Learn);
    club.tap(first, &["e3"]);
    club.go_to_dm(ALICE);
    club.run(ALICE, Command::Learn).says("2/10");
    club.type_move(ALICE, "e3f4").says("✅");
    club.go_to_server(20);
    club.run(ALICE, Command::Learn).says("3/10");
}
