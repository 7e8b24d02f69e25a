use super::club::*;
use crate::app::Command;
use crate::model::Seconds;

#[test]
fn a_first_win_moves_both_ratings_as_glicko_2_says() {
    let mut club = Club::new();
    let end = club.start(ALICE, BOB, SHORT_GAME);
    end.says("**Alice** wins: <@2> has no stones left")
        .says("Alice: 1500? → **1662?** (+162)")
        .says("**1338?** (-162)");
    club.run(CAROL, Command::Leaderboard).says("1662? Alice\n`–` 1338? Bob");
}

#[test]
fn a_game_left_before_both_have_moved_is_void() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.resign(BOB).says("void");
    club.run(ALICE, Command::Leaderboard).says("Nobody is here yet");
}

#[test]
fn the_table_ranks_the_established_and_closes_up_when_they_idle() {
    let mut club = Club::new();
    for loser in [BOB, BOB, BOB, BOB, CAROL] {
        assert!(!club.run(ALICE, Command::Leaderboard).text().contains("`1.`"));
        club.beat(ALICE, loser);
    }
    assert!(
        club.run(ALICE, Command::Leaderboard)
            .text()
            .lines()
            .nth(1)
            .is_some_and(|row| row.starts_with("`1.`") && row.contains("Alice"))
    );
    club.now = club.now + Seconds::days(31);
    club.beat(CAROL, DAVE);
    assert!(!club.run(BOB, Command::Leaderboard).says("Carol").text().contains("Alice"));
}
