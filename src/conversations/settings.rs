use strum::VariantArray;

use super::harness::*;
use crate::app::protocol::{AdminCommand, Command};
use crate::model::{Colour, Language};

#[test]
fn preferences_take_effect() {
    let mut club = Club::new();
    club.choose(BOB, "Challenges: on");
    club.challenge(ALICE, BOB, None).whispers("chosen not to be challenged");
    for label in ["Challenges: off", "Pings: on", "Text board: off", "Cobalt"] {
        club.choose(BOB, label);
    }
    let bobs_turn = club.start(ALICE, BOB, "e2-e3A");
    assert_eq!((bobs_turn.pings(), bobs_turn.scene().colours.dark), (vec![], Colour::Cobalt));
    assert!(bobs_turn.main().content.addressee.unwrap().text_board);
    assert!(!club.type_move(BOB, "f4e5 stop").main().content.addressee.unwrap().text_board);
}

#[test]
fn private_answers_follow_the_person_and_public_ones_the_server() {
    let mut club = Club::new();
    club.locale = Language::French;
    assert_eq!(club.run(ALICE, Command::Help).main().language(), Language::French);
    club.locale = Language::English;
    assert_eq!(club.choose(ALICE, "Malagasy").main().language(), Language::Malagasy);
    club.start(BOB, CAROL, "");
    club.admin(AdminCommand::Language(Some(Language::French)));
    assert_eq!(club.type_move(BOB, "e2e3").main().language(), Language::French);
    assert_eq!(club.challenge(ALICE, DAVE, None).main().language(), Language::French);
    assert_eq!(club.run(ALICE, Command::Help).main().language(), Language::Malagasy);
}

#[test]
fn in_every_language_help_names_a_newcomers_three_commands_first() {
    let mut club = Club::new();
    for &language in Language::VARIANTS {
        club.locale = language;
        let help = club.run(ALICE, Command::Help).text();
        assert_eq!(help.split('`').skip(1).step_by(2).take(3).collect::<Vec<_>>(), ["/learn", "/play", "/challenge"]);
    }
}
