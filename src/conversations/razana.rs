use super::harness::*;
use crate::app::protocol::{Command, Input};
use crate::model::{Leaderboard, Level, Seconds};
use crate::rules::Side;

const EASY_WIN: &str = "B8/9/8W/9/4W2W1 w 0 20";

#[test]
fn transcript_of_asking_before_help_costs_a_level() {
    let mut club = Club::with_endgames();
    club.against_razana(Level::FULL, "B8/9/9/4W4/9 w 0 20");
    let stone = club.confirm(ALICE, Command::Hint);
    club.press(ALICE, stone.button("Show the turn"));
    club.type_move(ALICE, "e2d2");
    club.run(ALICE, Command::Undo);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_hint_in_mid_chain_and_a_takeback_cost_nothing_until_they_are_confirmed() {
    let mut club = Club::new();
    club.against_razana(Level::FIRST, "3B5/5B3/2W1B4/9/W7B w");
    club.type_move(ALICE, "c3d3");
    club.run(ALICE, Command::Hint).whispers("not count as beating level 1");
    club.type_move(ALICE, "stop");
    let question = club.run(ALICE, Command::Undo);
    question.whispers("not count as beating level 1");
    assert!(!club.game().assisted && club.game().turns().len() == 2);

    club.press(ALICE, question.button("Confirm"));
    assert!(club.game().assisted && club.game().turns().is_empty());
    club.assert_closed(&question.button("Confirm"), "taken back");
}

#[test]
fn a_game_with_a_takeback_beats_no_level() {
    for takes_back in [false, true] {
        let mut club = Club::new();
        club.against_razana(Level::FIRST, EASY_WIN);
        if takes_back {
            club.run(ALICE, Command::Undo).whispers("no turn to take back");
            club.type_move(ALICE, "e1e2");
            club.confirm(ALICE, Command::Undo);
        }
        club.win_against_razana();
        assert_eq!(club.table(BOB, Leaderboard::Razana).text().contains("Level 1 in"), !takes_back);
        club.play(ALICE).says(if takes_back { "level 1" } else { "level 2" });
    }
}

#[test]
fn levels_beaten_follow_the_person_and_are_listed_where_they_have_played() {
    let mut club = Club::new();
    club.beat_razana(2);
    club.go_to_dm(ALICE);
    club.play(ALICE).says("level 3");
    club.resign(ALICE);
    club.beat_razana(4);

    club.go_to_server(20);
    club.challenge(BOB, ALICE, None);
    club.table(BOB, Leaderboard::Razana).says("Nobody");
    club.beat(BOB, ALICE);
    for server in [10, 20] {
        club.go_to_server(server);
        club.table(BOB, Leaderboard::Razana).says("**Level 4 in 1 turns** Alice");
    }
}

#[test]
fn voiding_a_win_takes_its_level_away_everywhere() {
    let mut club = Club::new();
    club.beat_razana(1);
    club.go_to_server(20);
    club.beat_razana(5);
    let game = club.game().id;
    club.void(game);
    club.go_to_server(10);
    club.table(BOB, Leaderboard::Razana).says("Level 1 in");
    club.play(ALICE).says("level 2");
}

#[test]
fn she_accepts_a_draw_only_when_she_is_not_better() {
    for (position, answer) in
        [("BBB3BBB/9/9/9/W8 w 0 20", "rather play on"), ("8B/9/9/9/WWW6 w 0 20", "agree to a draw")]
    {
        let mut club = Club::new();
        club.against_razana(Level::FIRST, position);
        club.type_move(ALICE, "a1a2");
        club.run(ALICE, Command::Draw).says(answer);
    }
}

#[test]
fn she_offers_a_draw_in_a_dead_position() {
    for (quiet_turns, offers) in [(0, false), (30, true)] {
        let mut club = Club::with_endgames();
        club.against_razana(Level::FULL, &format!("9/4B4/9/9/2W6 w {quiet_turns} 40"));
        let seen = club.type_move(ALICE, "c1b2");
        assert_eq!(seen.text().contains("**Razana** offers a draw"), offers);
        if offers {
            club.press(ALICE, seen.button("Accept the draw")).says("agree to a draw");
        }
    }
}

#[test]
fn a_search_of_hers_that_is_lost_is_started_again() {
    let mut club = Club::new();
    club.play(ALICE);
    let mut reply = club.handle(ALICE, Input::Command(Command::Move("e2e3".into())));
    reply.effects.truncate(1);
    club.deliver(reply).says("thinking");
    club.wait(Seconds(20)).says("1. Razana").does_not_say("thinking");
}

#[test]
fn a_turn_that_she_finds_too_late_is_not_played() {
    let mut club = Club::new();
    club.play(ALICE);
    let thinking = club.handle(ALICE, Input::Command(Command::Move("e2e3".into())));
    club.resign(ALICE);
    club.deliver(thinking).does_not_say("thinking");
    assert_eq!(club.game().play.game.transcript(), "e2-e3A");
}

#[test]
fn a_rematch_with_her_swaps_sides() {
    let mut club = Club::new();
    club.play(ALICE);
    let rematch = club.resign(ALICE).button("Rematch");
    club.press(ALICE, rematch).says("1. Razana");
    assert!(club.game().side_of(ALICE) == Some(Side::Dark) && !club.game().assisted);
}
