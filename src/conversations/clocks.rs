use super::harness::*;
use crate::app::protocol::{AdminCommand, Command};
use crate::app::timers;
use crate::model::{ChallengeId, Pace, Seconds, Timer, Timestamp};
use crate::store::Store;

/// A two-minute game in which both have moved and it is Alice's turn.
fn fast_game(club: &mut Club) -> Seen {
    club.pace = Pace::TwoMinutes;
    club.wait(Seconds(2));
    club.start(ALICE, BOB, "e2-e3A f4-e5W")
}

fn shown_deadline(seen: &Seen) -> Timestamp {
    let text = seen.text();
    let (_, after) = text.split_once("<t:").unwrap();
    let (seconds, _) = after.split_once(":R>").unwrap();
    Timestamp(seconds.parse().unwrap())
}

#[test]
fn transcript_of_a_reminder_and_a_loss_on_time() {
    let mut club = Club::new();
    assert_eq!(shown_deadline(&fast_game(&mut club)), club.now() + Seconds(120));
    club.transcript();
    for seconds in [88, 30, 2, 300] {
        club.wait(Seconds(seconds));
    }
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_timer_that_is_fired_twice_or_too_soon_changes_nothing() {
    let mut club = Club::new();
    fast_game(&mut club);
    club.challenge(CAROL, DAVE, None);
    let game = club.game().id;
    let began = club.now();
    for (timer, after, words) in [
        (Timer::Reminder(game), Seconds(90), "it is your turn"),
        (Timer::Deadline(game), Seconds(120), "ran out of time"),
        (Timer::ChallengeExpiry(ChallengeId(2)), Seconds::minutes(10), "has expired"),
    ] {
        let mut fire_at = |now| {
            club.set_time(now);
            (
                club.transact(move |cx| timers::fire(cx, timer)),
                ["games", "standings", "challenges"].map(|table| club.dump(&format!("SELECT * FROM {table}"))),
            )
        };
        let due = began + after;
        assert!(fire_at(due - Seconds(1)).0.public().is_empty());
        let (first, after_first) = fire_at(due);
        first.says(words);
        let (second, after_second) = fire_at(due);
        assert!(second.public().is_empty() && after_second == after_first);
    }
}

#[test]
fn time_during_which_the_bot_was_down_is_given_back() {
    let folder = tempfile::tempdir().unwrap();
    let store = || Store::open(&folder.path().join("db")).unwrap();
    let mut club = Club::with_store(store());
    let step = fast_game(&mut club).button("×");
    club.wait(Seconds(100));
    let mut club = club.restarted(store());
    club.set_time(club.now() + Seconds::hours(5));

    let corrected = club.wait(Seconds(2));
    assert_eq!(shown_deadline(&corrected), club.now() + Seconds(20));
    assert_eq!(corrected.pings(), []);
    assert_eq!(corrected.button("×"), step, "the old buttons stay good");
    assert!(club.wait(Seconds(18)).public().is_empty(), "the reminder is not given again");
    club.wait(Seconds(2)).says("ran out of time");
}

#[test]
fn the_clock_ends_a_game_left_in_mid_chain_and_steps_do_not_wind_it() {
    let mut club = Club::new();
    club.pace = Pace::TwoMinutes;
    let deadline = shown_deadline(&club.start(ALICE, BOB, "e2-e3A"));
    club.wait(Seconds(60));
    assert_eq!(shown_deadline(&club.type_move(BOB, "f4e5")), deadline);
    club.run(CAROL, Command::Board(None)).says("Capture again");
    club.wait(Seconds(60)).says("void");
}

#[test]
fn an_abandoned_game_with_razana_closes_quietly() {
    let mut club = Club::new();
    club.play(ALICE);
    assert!(club.skip(Seconds::days(13)).public().is_empty());
    assert!(club.skip(Seconds::days(1)).says("left unfinished").new.is_empty());
    club.run(ALICE, Command::Profile(None)).says("Against Razana: 0 won, 0 drawn, 0 lost");
}

#[test]
fn no_timer_outlives_what_it_was_for() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.start(CAROL, DAVE, SHORT_GAME);
    club.beat_razana(1);
    club.erase(DAVE);
    club.confirm(EVE, Command::Admin(AdminCommand::Season));
    club.skip(Seconds::days(1));
    assert_eq!(club.dump("SELECT * FROM timers"), [""; 0]);
}
