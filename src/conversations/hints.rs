use super::harness::*;
use crate::app::protocol::Command;
use crate::model::{Leaderboard, Level};

#[test]
fn a_hint_gives_the_stone_and_then_the_turn_with_a_reason() {
    let mut club = Club::with_endgames();
    club.against_razana(Level::FIRST, "B8/9/9/4W4/9 w 0 20");
    let stone = club.confirm(ALICE, Command::Hint);
    let more = stone.whispers("`e2`").button("Show the turn");
    assert!(!stone.text().contains("d2"));
    club.press(ALICE, more.clone()).whispers("Play `e2-d2`").says("wins by force").says("yours in 3 turns");
    club.win_against_razana();
    club.press(ALICE, more).whispers("is over");
    club.table(ALICE, Leaderboard::Razana).says("Nobody");
}

#[test]
fn a_hint_counts_the_exchange_and_is_refused_in_rated_games() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.run(BOB, Command::Hint).whispers("no hints in rated games");
    club.rated = Some(false);
    club.start(CAROL, DAVE, "e2-e3A");
    club.run(CAROL, Command::Hint).whispers("not your turn");
    club.type_move(DAVE, "f4e5");
    club.run(DAVE, Command::Hint).whispers("Play `f4-e5W").says("once the exchange is over");
}

#[test]
fn transcript_of_a_hint_and_its_line() {
    let (mut club, _) = casual_game("d3-e3A c3-d3W");
    club.transcript();
    let stone = club.run(ALICE, Command::Hint);
    let end = club.tap(stone, &["Show the turn", "Show me why", "End"]);
    insta::assert_snapshot!(club.transcript());
    club.press(BOB, end.button("Start")).whispers("no longer kept");
}

#[test]
fn a_hint_says_to_undo_a_bad_step_and_goes_on_from_a_good_one() {
    let (mut club, _) = casual_game("d3-e3A c3-d3W");
    let stone = club.run(ALICE, Command::Hint);
    let best = club.tap(stone, &["Show the turn"]).scene().trail.clone();
    club.type_move(ALICE, "c2-c3");
    assert_eq!(club.run(ALICE, Command::Hint).whispers("Undo this step").scene().trail, best);

    let (mut club, _) = casual_game("d3-e3A c3-d3W");
    club.type_move(ALICE, &best[0].step.to_string());
    assert_eq!(club.run(ALICE, Command::Hint).does_not_say("Undo").scene().trail, best);
}

#[test]
fn a_hint_reaches_the_lesson_and_asks_if_a_game_could_take_it_too() {
    let mut club = Club::new();
    club.run(ALICE, Command::Learn);
    club.run(ALICE, Command::Hint).whispers("Play `d3-e3`");
    club.rated = Some(false);
    club.start(ALICE, BOB, "");
    let question = club.run(ALICE, Command::Hint);
    club.press(ALICE, question.whispers("two boards").button("My game")).whispers("Look at your stone");
}
