use std::collections::HashSet;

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
        assert_eq!(club.table(BOB, Leaderboard::Razana).text().contains("beat **level 1**"), !takes_back);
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
        club.table(BOB, Leaderboard::Razana).says("Alice · beat **level 4** unaided in 1 turn");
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
    club.table(BOB, Leaderboard::Razana).says("beat **level 1**");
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

#[test]
fn she_offers_to_resign_a_hopeless_game_after_each_turn() {
    let mut club = Club::new();
    club.against_razana(Level::FULL, "B8/9/9/9/2WWWWWWW w 0 20");
    let first = club.type_move(ALICE, "i1i2").says("offers to resign").button("Accept her");
    let second = club.type_move(ALICE, "h1h2").button("Accept her");
    club.press(ALICE, first).whispers("no longer");
    club.press(BOB, second.clone()).whispers("somebody else's game");
    club.press(ALICE, second).says("**Alice** wins").says("Razana resigned");
    club.table(BOB, Leaderboard::Razana).says("beat **level 6**");
}

#[test]
fn she_plays_on_in_a_close_ending_and_when_she_is_ahead() {
    for position in ["B8/9/9/9/6WWW w 0 20", "BBBBBBB2/9/9/9/8W w 0 20"] {
        let mut club = Club::new();
        club.against_razana(Level::FULL, position);
        club.type_move(ALICE, "i1i2").says("Razana: `").does_not_say("resign");
    }
}

#[test]
fn each_level_has_words_of_its_own_at_the_start_and_for_each_result() {
    let mut words = HashSet::new();
    let mut hear = |seen: Seen| words.extend(seen.text().lines().find(|line| line.starts_with("*“")).map(String::from));
    for level in Level::all() {
        let mut club = Club::new();
        hear(club.beat_razana(level.number()));
        hear(club.against_razana(level, "8B/9/9/9/WWW6 w 0 20"));
        club.type_move(ALICE, "a1a2").does_not_say("“");
        hear(club.run(ALICE, Command::Draw));
        club.against_razana(level, "8B/9/9/9/WWW6 w 0 20");
        club.type_move(ALICE, "a1a2");
        hear(club.resign(ALICE));
    }
    assert_eq!(words.len(), 6 * 4);
}

#[test]
fn beating_a_level_offers_the_next_to_its_winner() {
    let mut club = Club::new();
    let next = club.beat_razana(2).button("Play level 3");
    club.press(BOB, next.clone()).whispers("somebody else's game");
    club.press(ALICE, next).says("**Razana** (Onyx, level 3");
    for last_board in [club.resign(ALICE), club.beat_razana(6)] {
        assert!(!last_board.labels().concat().contains("level"), "{:?}", last_board.labels());
    }
}
