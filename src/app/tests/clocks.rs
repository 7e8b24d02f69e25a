use super::club::*;
use crate::app::{Command, Opponent, Proposal};
use crate::model::{Colour, Pace, Seconds, Timestamp};
use crate::rules::Rules;
use crate::store::Store;

/// A two-minute game in which both have moved and it is Alice's turn.
fn fast_game(club: &mut Club) -> Seen {
    club.pace = Pace::TwoMinutes;
    club.wait(Seconds(2));
    club.start(ALICE, BOB, "e2-e3A f4-e5W")
}

fn shown_deadline(seen: &Seen) -> Timestamp {
    Timestamp(seen.text().split_once("<t:").unwrap().1.split_once(":R>").unwrap().0.parse().unwrap())
}

#[test]
fn with_nobody_acting_there_is_one_reminder_and_one_result() {
    let mut club = Club::new();
    assert_eq!(shown_deadline(&fast_game(&mut club)), club.now + Seconds(120));
    assert!(club.wait(Seconds(88)).public.is_empty());
    assert_eq!(club.wait(Seconds(30)).says("⏰ <@1>, it is your turn").pings(), [ALICE]);
    assert_eq!(club.wait(Seconds(2)).says("Alice ran out of time").says("+162").pings(), [BOB]);
    assert!(club.wait(Seconds(300)).public.is_empty());
}

#[test]
fn time_during_which_the_bot_was_down_is_given_back() {
    let folder = tempfile::tempdir().unwrap();
    let open = || Club::with_store(Store::open(&folder.path().join("db")).unwrap());
    let mut before = open();
    let step = fast_game(&mut before).button("×");
    before.wait(Seconds(100));
    let mut club = open();
    club.now = before.now + Seconds::hours(5);

    let corrected = club.wait(Seconds(2));
    assert_eq!((shown_deadline(&corrected), corrected.pings()), (club.now + Seconds(20), vec![]));
    assert_eq!(corrected.button("×"), step, "the old buttons stay good");
    assert!(club.wait(Seconds(18)).public.is_empty(), "the reminder is not given again");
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
fn a_challenge_expires() {
    let mut club = Club::new();
    let proposal = Proposal { opponent: Opponent::Anyone, pace: Pace::TwoMinutes, ..Proposal::default() };
    let offer = club.run(ALICE, Command::Challenge(proposal));
    club.now = shown_deadline(&offer);
    club.press(BOB, offer.button("Accept")).whispers("no longer open");
}

#[test]
fn an_abandoned_game_with_razana_closes_quietly() {
    let mut club = Club::new();
    club.run(ALICE, Command::Play { level: None, rules: Rules::Standard, colour: Some(Colour::Ivory) });
    assert!(club.skip(Seconds::days(13)).public.is_empty());
    assert_eq!(club.skip(Seconds::days(1)).says("left unfinished").pings(), [0; 0]);
    club.run(ALICE, Command::Profile(None)).says("Against Razana: 0 won, 0 drawn, 0 lost");
}
