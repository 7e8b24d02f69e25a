use super::club::*;
use crate::app::{Command, File};
use crate::model::{Seconds, Table};

#[test]
fn a_first_win_moves_both_ratings_as_glicko_2_says() {
    let mut club = Club::new();
    let end = club.start(ALICE, BOB, SHORT_GAME);
    end.says("**Alice** wins: <@2> has no stones left")
        .says("Alice: 1500? → **1662?** (+162)")
        .says("**1338?** (-162)");
    club.table(BOB, Table::Rating).says("**1662?** Alice\n` –` **1338?** Bob ◀");
}

#[test]
fn a_game_left_before_both_have_moved_is_void() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.resign(BOB).says("void");
    club.table(ALICE, Table::Rating).says("Nobody is here yet");
}

#[test]
fn the_table_ranks_the_established_and_closes_up_when_they_idle() {
    let mut club = Club::new();
    for loser in [BOB, BOB, BOB, BOB, CAROL] {
        assert_eq!(club.leader(), None);
        club.beat(ALICE, loser);
    }
    assert_eq!(club.leader().as_deref(), Some("Alice"));
    club.now = club.now + Seconds::days(31);
    club.beat(CAROL, DAVE);
    assert!(!club.table(BOB, Table::Rating).says("Carol").text().contains("Alice"));
}

#[test]
fn a_long_table_is_paged_with_the_callers_own_row() {
    let mut club = Club::new();
    for winner in 10..22 {
        club.beat(winner, winner + 100);
    }
    club.beat(ALICE, BOB);
    let first = club.table(BOB, Table::Rating);
    first.says("Page 1 of 3").says("⋯\n` –` **1338?** Bob ◀");
    let second = club.press(BOB, first.button("Next"));
    assert!(!club.press(BOB, second.button("Next")).says("Page 3 of 3").says("Bob ◀").text().contains('⋯'));
}

#[test]
fn the_wins_tables_skip_quick_and_repeated_wins_and_turn_with_the_month() {
    let mut club = Club::new();
    club.beat(CAROL, DAVE);
    for _ in 0..5 {
        club.start(ALICE, BOB, SHORT_GAME);
    }
    assert!(!club.table(BOB, Table::WinsThisMonth).says("` 1` **3** Alice").text().contains("Carol"));
    club.now = club.now + Seconds::days(31);
    club.start(ALICE, BOB, SHORT_GAME);
    club.table(BOB, Table::WinsThisMonth).says("**1** Alice");
    club.table(BOB, Table::Wins).says("**4** Alice");
}

/// Ten honest players, 80 Elo apart, play eight games a day. Alice, of average strength, plays as
/// they do on some days, and on every day is handed five quick wins by Bob.
#[test]
fn trading_quick_wins_with_a_friend_does_not_reach_the_top() {
    for seed in 0..3 {
        let (mut club, mut rng) = (Club::new(), fastrand::Rng::with_seed(seed));
        let strength = |user: u64| if user == ALICE { 1500.0 } else { 1140.0 + 80.0 * (user - 10) as f64 };
        for day in 0..30 {
            for _ in 0..5 {
                club.beat(ALICE, BOB);
            }
            for game in 0..8 {
                let pair = rng.choose_multiple(10..20, 2);
                let (one, other) = (if game == 0 && day % 10 == 0 { ALICE } else { pair[0] }, pair[1]);
                let wins = rng.f64() < 1.0 / (1.0 + 10_f64.powf((strength(other) - strength(one)) / 400.0));
                if wins {
                    club.beat(one, other)
                } else {
                    club.beat(other, one)
                };
            }
            club.now = club.now + Seconds::days(1);
        }
        let table = club.table(ALICE, Table::Rating);
        println!("{}", table.text());
        table.says("Alice ◀");
        assert!(club.leader().is_some_and(|leader| leader != "Alice"), "{}", table.text());
    }
}

#[test]
fn a_profile_has_results_head_to_head_and_a_graph() {
    let mut club = Club::new();
    club.run(ALICE, Command::Profile(None)).whispers("not played here");
    club.beat(ALICE, BOB);
    club.beat(CAROL, ALICE);
    let profile = club.run(CAROL, Command::Profile(Some(person(ALICE))));
    profile.says("1 won, 0 drawn, 1 lost").says("Alice **0–1** Carol");
    let Some(File::Graph { graph, .. }) = &profile.last().file else { panic!("no graph") };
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
    first.whispers("▶ [#9](<https://discord.com/channels/10/100>) vs Carol · Alice to move\n#8 lost vs Bob");
    assert_eq!(club.press(ALICE, first.button("Next")).says("#1 lost").text().lines().count(), 2);
}
