//! The Menu, and the board from the other side.

use super::harness::*;
use crate::app::protocol::Command;
use crate::model::Level;
use crate::rules::Side;

#[test]
fn transcript_of_every_item_of_the_menu() {
    let (mut club, board) = casual_game(TWO_TURNS);
    club.transcript();
    club.press(CAROL, board.button("Menu"));
    club.press(BOB, board.button("Menu"));
    let menu = club.press(ALICE, board.button("Menu"));
    for label in ["Hint", "Undo"] {
        club.press(ALICE, menu.button(label));
    }
    let current = club.press(ALICE, menu.button("Offer a draw"));
    club.press(ALICE, current.button("Offer a draw"));
    let question = club.press(ALICE, menu.button("Resign"));
    club.press(ALICE, question.button("Confirm"));
    club.press(ALICE, menu.button("Hint"));
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_menu_acts_on_its_own_game_and_only_for_its_players() {
    let (mut club, board) = casual_game(TWO_TURNS);
    let menu = club.press(ALICE, board.button("Menu"));
    for label in ["Hint", "Undo", "Offer a draw", "Resign"] {
        club.press(CAROL, menu.button(label)).whispers("somebody else's game");
    }
    club.resign(ALICE);
    club.start(ALICE, CAROL, TWO_TURNS);
    for label in ["Hint", "Undo", "Offer a draw", "Resign"] {
        club.press(ALICE, menu.button(label)).whispers("is over");
    }
}

#[test]
fn a_stranger_gets_nothing_of_a_private_game_by_its_buttons() {
    let mut club = Club::new();
    club.go_to_group_chat();
    let board = club.start(ALICE, BOB, TWO_TURNS);
    let view = club.press(ALICE, board.button("Menu")).button("other side");
    let film = club.press(ALICE, board.button("What happened")).button("Animate");
    for tap in [board.button("Menu"), board.button("What happened"), view, film] {
        let answer = club.press(CAROL, tap);
        let message = &answer.main().content;
        assert!(message.picture.is_none() && message.file.is_none() && message.controls.is_empty(), "{message:?}");
    }
}

#[test]
fn a_whole_turn_is_played_from_the_other_side_with_arrows_to_match() {
    let (mut club, board) = casual_game("e2-e3A");
    let menu = club.press(BOB, board.button("Menu"));
    let view = club.press(BOB, menu.button("other side"));
    assert_eq!((view.public().len(), view.scene().bottom, board.scene().bottom), (0, Side::Dark, Side::Light));

    // On the public board these two steps are ↖ and ↓.
    let first_step = view.button("↘");
    let midway = club.press(BOB, first_step.clone());
    assert_eq!(midway.says("`f4-e5W`").scene().bottom, Side::Light);
    club.press(BOB, first_step.clone()).whispers("Onyx's side");
    assert_eq!(club.game().play.game.chain().played().len(), 1, "an old button plays nothing");
    let second_step = club.message_of(&first_step).taps().remove(0);
    assert_eq!(second_step.label, "↑e4×1");
    assert_eq!(club.press(BOB, second_step).says("`f4-e5W-e4A`").pings(), [ALICE]);
    assert_eq!(club.message_of(&first_step).taps().len(), 1, "only Refresh is left");
}

#[test]
fn the_darker_player_can_have_the_board_turned_on_their_own_turns() {
    let (mut club, board) = casual_game("e2-e3A");
    let menu = club.press(BOB, board.button("Menu"));
    let turned = club.press(BOB, menu.button("my side: off"));
    assert_eq!((turned.scene().bottom, turned.pings()), (Side::Dark, vec![]));
    club.type_move(BOB, "↘e5");
    assert_eq!(club.type_move(BOB, "stop").says("`f4-e5W`").scene().bottom, Side::Light);
    assert_eq!(club.play_any_turn(ALICE).scene().bottom, Side::Dark);
    assert_eq!(club.choose(BOB, "my side: on").scene().bottom, Side::Light);

    club.choose(ALICE, "my side: off");
    club.resign(ALICE);
    assert_eq!(club.start(CAROL, ALICE, "e2-e3A").scene().bottom, Side::Dark, "the choice outlasts a game");
}

#[test]
fn the_board_has_a_menu_while_razana_thinks() {
    let mut club = Club::new();
    club.against_razana(Level::FIRST, "8B/9/9/9/WWW6 w 0 20");
    let seen = club.run(ALICE, Command::Move("a1a2".into()));
    let thinking = &seen.new[0];
    assert!(thinking.text().contains("thinking"));
    assert_eq!(thinking.taps().into_iter().map(|tap| tap.label).collect::<Vec<_>>(), ["Menu"]);
}

#[test]
fn a_menu_offers_only_what_it_can_do_and_never_accepts_an_offer_unseen() {
    let mut club = Club::new();
    let board = club.start(ALICE, BOB, TWO_TURNS);
    let menu = club.press(ALICE, board.button("Menu"));
    club.run(BOB, Command::Draw);
    let current = club.press(ALICE, menu.button("Offer a draw"));
    assert_eq!(current.whispers("has changed").labels(), ["Undo", "Resign", "View from the other side"]);
    assert!(club.game().is_live());
}

#[test]
fn a_private_view_follows_razanas_reply() {
    let mut club = Club::new();
    let board = club.against_razana(Level::FIRST, "8B/9/9/9/W1W6 w 0 20");
    let menu = club.press(ALICE, board.button("Menu"));
    let stone = club.press(ALICE, menu.button("other side")).button("a1");
    for step in ["a1", "↓a2"] {
        let tap = club.message_of(&stone).taps().into_iter().find(|tap| tap.label == step).unwrap();
        club.press(ALICE, tap);
    }
    assert_eq!(club.game().turns().len(), 2);
    let labels: Vec<_> = club.message_of(&stone).taps().into_iter().map(|tap| tap.label).collect();
    assert_eq!(labels, ["a2", "c1", "Refresh"]);
}
