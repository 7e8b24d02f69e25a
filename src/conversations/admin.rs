use super::harness::*;
use crate::app::protocol::{AdminCommand, Command};
use crate::model::{ChannelId, GameId, Leaderboard, Season, Seconds};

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
