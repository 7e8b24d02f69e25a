use strum::VariantArray;

use super::harness::*;
use crate::app::protocol::{AdminCommand, Command};
use crate::model::{ChannelId, Colour, GameId, Language, Leaderboard, Season, Seconds};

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
fn every_admin_action_checks_the_permission_again() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.run(ALICE, Command::Admin(AdminCommand::Anywhere)).whispers("Manage Server");
    for command in [AdminCommand::Void(GameId(1)), AdminCommand::Season] {
        let confirm = club.admin(command).button("Confirm");
        club.press(ALICE, confirm).whispers("Manage Server");
    }
    club.go_to_server(20);
    club.admin(AdminCommand::Void(GameId(1))).whispers("no such game");
}

#[test]
fn games_start_only_in_allowed_channels_and_their_threads() {
    let mut club = Club::new();
    let earlier = club.challenge(ALICE, BOB, None);
    club.admin(AdminCommand::Allow(ChannelId(7))).says("in <#7>");
    club.challenge(ALICE, BOB, None).whispers("games start in <#7>");
    club.press(BOB, earlier.button("Accept")).whispers("games start in <#7>");
    club.surroundings.parent = Some(ChannelId(7));
    club.start(ALICE, BOB, "").says("to move");
}

#[test]
fn voiding_a_game_undoes_its_rating_change_and_its_win() {
    let mut club = Club::new();
    club.beat(ALICE, CAROL);
    let before = [Leaderboard::Rating, Leaderboard::Wins].map(|table| club.table(DAVE, table).text());
    club.start(BOB, ALICE, SHORT_GAME);
    let confirm = club.admin(AdminCommand::Void(GameId(2))).button("Confirm");
    club.press(EVE, confirm.clone()).says("void");
    club.press(EVE, confirm).whispers("is void");
    assert_eq!([Leaderboard::Rating, Leaderboard::Wins].map(|table| club.table(DAVE, table).text()), before);

    club.start(ALICE, BOB, "e2-e3A f4-e5W");
    let confirm = club.admin(AdminCommand::Void(GameId(3))).button("Confirm");
    club.press(EVE, confirm).says("void");
    club.admin(AdminCommand::Void(GameId(u64::MAX))).whispers("no such game");
}

#[test]
fn a_new_season_keeps_the_old_table() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let confirm = club.admin(AdminCommand::Season).button("Confirm");
    club.press(EVE, confirm.clone());
    club.press(EVE, confirm);
    club.table(ALICE, Leaderboard::Rating).says("season 2").says("Nobody is here yet");
    club.beat(BOB, ALICE).says("Bob: 1500? → **1662?**");
    club.skip(Seconds::days(90));
    club.run(ALICE, Command::Leaderboard { kind: Leaderboard::Rating, season: Some(Season(1)) })
        .says("Alice · about **1662**");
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
