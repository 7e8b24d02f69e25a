use super::harness::*;
use crate::app::protocol::GameOptions;
use crate::app::protocol::{ChallengeOptions, Command, File};
use crate::model::{Leaderboard, Seconds, UserId};
use crate::rules::Rules;

#[test]
fn a_first_win_moves_both_ratings_as_glicko_2_says() {
    let mut club = Club::new();
    let end = club.start(ALICE, BOB, SHORT_GAME);
    end.says("**Alice** wins: <@2> has no stones left")
        .says("Alice: 1500? → **1662?** (+162)")
        .says("**1338?** (-162)");
    club.table(BOB, Leaderboard::Rating)
        .says("Alice · about **1662**\n-# 1 game: 1 won, 0 drawn, 0 lost\n` –` Bob · about **1338** ◀");
}

#[test]
fn a_game_left_before_both_have_moved_is_void() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.resign(BOB).says("void");
    club.table(ALICE, Leaderboard::Rating).says("Nobody is here yet");
}

#[test]
fn the_table_ranks_the_established_and_closes_up_when_they_idle() {
    let mut club = Club::new();
    for loser in [BOB, BOB, BOB, BOB, CAROL] {
        assert_eq!(club.leader(), None);
        club.beat(ALICE, loser);
    }
    assert_eq!(club.leader().as_deref(), Some("Alice"));
    club.set_time(club.now() + Seconds::days(31));
    club.beat(CAROL, DAVE);
    assert!(!club.table(BOB, Leaderboard::Rating).says("Carol").text().contains("Alice"));
}

#[test]
fn a_long_table_is_paged_with_the_callers_own_row() {
    let mut club = Club::new();
    for winner in 10..22 {
        club.beat(UserId(winner), UserId(winner + 100));
    }
    club.beat(ALICE, BOB);
    let first = club.table(BOB, Leaderboard::Rating);
    first.says("Page 1 of 3").says("⋯\n` –` Bob · about **1338** ◀");
    let second = club.press(BOB, first.button("Next"));
    second.whispers("Page 2 of 3");
    assert!(
        !club.press(BOB, second.button("Next")).says("Page 3 of 3").says("Bob · about **1338** ◀").text().contains('⋯')
    );
}

#[test]
fn the_wins_tables_skip_quick_and_repeated_wins_and_turn_with_the_month() {
    let mut club = Club::new();
    club.beat(CAROL, DAVE);
    for _ in 0..5 {
        club.start(ALICE, BOB, SHORT_GAME);
    }
    assert!(!club.table(BOB, Leaderboard::WinsThisMonth).says("` 1` Alice · **3 wins**").text().contains("Carol"));
    club.set_time(club.now() + Seconds::days(31));
    club.start(ALICE, BOB, SHORT_GAME);
    club.beat(BOB, ALICE);
    club.table(BOB, Leaderboard::WinsThisMonth).says("Alice · **1 win**\n-# 2 games: 1 won, 0 drawn, 1 lost");
    club.table(BOB, Leaderboard::Wins)
        .says("Alice · **4 wins**, and 2 too quick or frequent to count\n-# 7 games: 6 won, 0 drawn, 1 lost");
}

#[test]
fn a_profile_has_results_head_to_head_and_a_graph() {
    let mut club = Club::new();
    club.run(ALICE, Command::Profile(None)).whispers("not played here");
    club.beat(ALICE, BOB);
    club.beat(CAROL, ALICE);
    let profile = club.run(CAROL, Command::Profile(Some(user(ALICE))));
    profile.says("1 won, 0 drawn, 1 lost").says("Alice **0–1** Carol");
    let Some(File::Graph { graph, .. }) = &profile.main().content.file else { panic!("no graph") };
    assert_eq!(graph.values.iter().map(|rating| rating.round()).take(2).collect::<Vec<_>>(), [1500.0, 1662.0]);
}

#[test]
fn games_lists_live_ones_with_links_and_then_past_ones() {
    let mut club = Club::new();
    for _ in 0..8 {
        club.beat(BOB, ALICE);
    }
    club.start(ALICE, CAROL, "");
    let first = club.run(ALICE, Command::Games(None));
    first.whispers("▶ [#9](<https://discord.com/channels/10/100/52>) vs Carol · to move\n#8 lost vs Bob");
    assert_eq!(club.press(ALICE, first.button("Next")).says("#1 lost").text().lines().count(), 2);
}

#[test]
fn casual_games_leave_ratings_alone_and_the_small_board_is_never_rated() {
    let mut club = Club::new();
    let rated_dimy = ChallengeOptions {
        game: GameOptions { rules: Rules::Dimy, ..GameOptions::default() },
        rated: Some(true),
        ..ChallengeOptions::default()
    };
    club.run(ALICE, Command::Challenge(rated_dimy)).whispers("full board");
    club.rated = Some(false);
    club.beat(ALICE, BOB).does_not_say("1500");
    club.table(ALICE, Leaderboard::Rating).says("Nobody is here yet");
}
