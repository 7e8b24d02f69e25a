use super::club::*;
use crate::app::{Command, Opponent, Proposal};
use crate::model::{Level, Table};
use crate::rules::{Rules, Side};

#[test]
fn a_draw_needs_consent_and_cannot_be_used_to_pester() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A f4-e5W");
    let offer = club.run(ALICE, Command::Draw);
    assert_eq!(offer.says("<@2>, **Alice** offers a draw").pings(), [BOB]);
    club.press(ALICE, offer.button("Accept the draw")).whispers("your opponent");
    club.press(CAROL, offer.button("Accept the draw")).whispers("somebody else's");
    club.press(BOB, offer.button("Decline")).says("declined");
    club.run(ALICE, Command::Draw).whispers("asked already");
    club.press(BOB, offer.button("Accept the draw")).whispers("no longer open");
    club.run(BOB, Command::Draw);
    club.run(ALICE, Command::Draw).says("agree to a draw");
}

#[test]
fn an_offer_of_a_draw_lapses_when_the_other_side_plays_on() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A f4-e5W-e4A");
    let accept = club.run(ALICE, Command::Draw).button("Accept the draw");
    club.type_move(ALICE, "f2e3 stop").says("offers a draw");
    club.type_move(BOB, "g5f4 stop");
    club.press(BOB, accept).whispers("no longer open");
}

#[test]
fn a_takeback_by_consent_returns_to_the_asker() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A f4-e5W-e4A f2-e3A");
    let allow = club.run(BOB, Command::Undo).button("Allow the takeback");
    assert_eq!(club.game().game().turns().len(), 3);
    assert_eq!(club.press(ALICE, allow).pings(), [BOB]);
    assert_eq!(club.game().game().transcript(), "e2-e3A");
}

#[test]
fn razana_allows_takebacks_but_the_game_leaves_her_table() {
    for takes_back in [false, true] {
        let mut club = Club::new();
        club.against_razana(Level::FIRST, "B8/9/8W/9/4W2W1 w 0 20");
        if takes_back {
            club.run(ALICE, Command::Undo).whispers("no turn to take back");
            club.type_move(ALICE, "e1e2");
            club.run(ALICE, Command::Undo);
            assert!(club.game().game().turns().is_empty());
        }
        club.win_against_razana();
        assert_eq!(club.table(BOB, Table::Razana).text().contains("Level 1 in"), !takes_back);
        club.run(ALICE, Command::Play { level: None, rules: Rules::Standard, colour: None }).says(if takes_back {
            "level 1"
        } else {
            "level 2"
        });
    }
}

#[test]
fn razana_accepts_a_draw_only_when_she_is_not_better() {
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
fn razana_offers_a_draw_in_a_dead_position() {
    for (quiet_turns, offers) in [(0, false), (30, true)] {
        let mut club = Club::new().with_endgames();
        club.against_razana(Level::FULL, &format!("9/4B4/9/9/2W6 w {quiet_turns} 40"));
        let seen = club.type_move(ALICE, "c1b2");
        assert_eq!(seen.text().contains("**Razana** offers a draw"), offers);
        if offers {
            club.press(ALICE, seen.button("Accept the draw")).says("agree to a draw");
        }
    }
}

#[test]
fn both_pressing_rematch_twice_makes_one_game_with_colours_swapped() {
    let mut club = Club::new();
    let rematch = club.beat(ALICE, BOB).button("Rematch");
    let first = club.latest;
    club.press(CAROL, rematch.clone()).whispers("somebody else's");
    assert_eq!(club.press(ALICE, rematch.clone()).says("wants a rematch").pings(), [BOB]);
    club.press(ALICE, rematch.clone()).whispers("asked already");
    club.press(BOB, rematch.clone()).says("Bob **0–1** Alice");
    club.press(BOB, rematch.clone()).whispers("already have a game");
    assert_eq!((club.latest.0, club.game().side_of(person(BOB).user)), (first.0 + 1, Some(Side::Light)));
}

#[test]
fn casual_games_leave_ratings_alone_and_the_small_board_is_never_rated() {
    let mut club = Club::new();
    let rated_dimy =
        Proposal { opponent: Opponent::Anyone, rules: Rules::Dimy, rated: Some(true), ..Proposal::default() };
    club.run(ALICE, Command::Challenge(rated_dimy)).whispers("full board");
    club.rated = Some(false);
    assert!(!club.beat(ALICE, BOB).text().contains("1500"));
    club.table(ALICE, Table::Rating).says("Nobody is here yet");
}
