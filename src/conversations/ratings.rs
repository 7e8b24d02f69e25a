//! The limits on what one opponent can do for a rating.

use super::harness::*;
use crate::app::protocol::Command;
use crate::model::{Leaderboard, Seconds, UserId};

#[test]
fn transcript_of_beating_one_friend_a_third_and_a_fourth_time_in_a_day() {
    let mut club = Club::new();
    club.beat(ALICE, BOB).says("(+162)").does_not_say("counts for less").does_not_say("limit");
    club.beat(ALICE, BOB).says("(+29)").says("counts for less");
    club.transcript();
    club.beat(ALICE, BOB);
    club.beat(ALICE, BOB);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_day_later_a_game_counts_in_full_again() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.challenge(BOB, ALICE, None).says("counts for less");
    club.skip(Seconds::days(1));
    club.beat(BOB, ALICE).does_not_say("counts for less");
}

#[test]
fn deleting_ones_data_after_each_loss_does_not_get_round_the_limits() {
    let mut club = Club::new();
    for _ in 0..30 {
        club.beat(ALICE, BOB);
        club.erase(BOB);
        club.skip(Seconds::days(1));
    }
    club.table(ALICE, Leaderboard::Rating).says("Not ranked").says("` –` Alice · about **1700");
    club.run(ALICE, Command::Profile(None)).says("after 30 rated games");
}

/// Ten honest players, 80 Elo apart, play eight games a day. Alice, of average strength, plays as
/// they do on some days, and on every day is handed five quick wins by Bob.
#[test]
fn trading_quick_wins_with_a_friend_does_not_reach_the_top() {
    let strength = |id: UserId| if id == ALICE { 1500.0 } else { 1140.0 + 80.0 * (id.0 - 10) as f64 };
    for seed in 0..3 {
        let mut club = Club::new();
        let mut rng = fastrand::Rng::with_seed(seed);
        for day in 0..30 {
            for _ in 0..5 {
                club.beat(ALICE, BOB);
            }
            for game in 0..8 {
                let pair = rng.choose_multiple((10..20).map(UserId), 2);
                let one = if game == 0 && day % 10 == 0 { ALICE } else { pair[0] };
                let other = pair[1];
                let chance = 1.0 / (1.0 + 10_f64.powf((strength(other) - strength(one)) / 400.0));
                let (winner, loser) = if rng.f64() < chance { (one, other) } else { (other, one) };
                club.beat(winner, loser);
            }
            club.set_time(club.now() + Seconds::days(1));
        }
        let table = club.table(ALICE, Leaderboard::Rating);
        table.says(" Alice · ");
        assert!(club.leader().is_some_and(|leader| leader != "Alice"), "{}", table.text());
    }
}
