//! One message for a game, and what becomes of a write that fails.

use super::harness::*;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{AdminCommand, Command, Input};
use crate::model::{Pace, Seconds};

fn public_texts(club: &Club) -> Vec<String> {
    club.chat.public().into_iter().map(|message| message.text()).collect()
}

#[track_caller]
fn assert_only(club: &mut Club, words: &str) {
    let texts = public_texts(club);
    assert!(texts.len() == 1 && texts[0].contains(words), "{texts:#?}");
    assert_eq!(club.dump("SELECT * FROM outbox"), [""; 0]);
}

#[test]
fn a_finished_game_leaves_its_final_board_and_nothing_else() {
    let mut club = Club::new();
    club.pace = Pace::TwoMinutes;
    club.challenge(ALICE, BOB, None);
    club.challenge(ALICE, BOB, None);
    club.start(ALICE, BOB, "");
    for (turn, mover) in SHORT_GAME.split_whitespace().zip([ALICE, BOB].into_iter().cycle()) {
        assert_eq!(club.wait(Seconds(90)).says("it is your turn").pings(), [mover]);
        club.run(CAROL, Command::Board(None));
        assert_eq!(public_texts(&club).len(), 2);
        club.type_move(mover, &format!("{turn} stop"));
        assert_only(&mut club, turn);
    }
    assert_only(&mut club, "**Alice** wins");
    assert_eq!(club.dump("SELECT * FROM views WHERE kind = 'reminder'"), [""; 0]);
}

#[test]
fn what_is_owed_survives_a_kill_before_anything_was_sent() {
    let mut club = Club::on_disk();
    club.start(ALICE, BOB, "");
    let confirm = club.admin(AdminCommand::Season).button("Confirm");
    club.handle(ALICE, Input::Command(Command::Move("e2e3".into())));
    club.handle(EVE, confirm.input());

    let mut club = club.restarted();
    club.block_on(club.runtime.resume());
    assert_eq!(club.wait(Seconds(60)).pings(), [BOB]);
    let texts = public_texts(&club);
    assert!(texts.len() == 2 && texts[0].contains("`e2-e3A`") && texts[1].contains("Season 1"), "{texts:#?}");
    assert_eq!(club.dump("SELECT id FROM outbox UNION ALL SELECT id FROM notices"), [""; 0]);
}

#[test]
fn a_write_is_tried_as_often_as_its_failure_deserves() {
    for (fault, tries) in [(Undelivered::Failed, 44), (Undelivered::Refused, 10), (Undelivered::Later(Seconds(59)), 11)]
    {
        let mut club = Club::new();
        club.chat.fault = Some(fault);
        club.play(ALICE);
        club.wait(Seconds::minutes(10));
        assert_eq!(club.chat.failures, tries, "{fault:?}");
        club.chat.fault = None;
        club.skip(Seconds::minutes(10));
        assert_only(&mut club, "Alice to move");
    }
}

#[test]
fn a_game_whose_board_can_never_be_delivered_is_closed_with_no_loser() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.chat.fault = Some(Undelivered::Refused);
    club.type_move(BOB, "f4e5 stop");
    club.skip(Seconds::days(13));
    assert!(club.game().is_live());
    club.skip(Seconds::days(1));
    assert!(!club.game().outcome().unwrap().counts());
    club.skip(Seconds::days(15));
    assert_eq!(club.dump("SELECT kind FROM outbox UNION ALL SELECT kind FROM timers"), [""; 0]);
}

#[test]
fn the_board_of_a_game_that_is_deleted_before_its_end_could_be_shown_is_removed() {
    let mut club = Club::new();
    club.play(ALICE);
    club.chat.fault = Some(Undelivered::Failed);
    club.erase(ALICE);
    club.chat.fault = None;
    club.wait(Seconds(2));
    assert_eq!(public_texts(&club), [""; 0]);
}

#[test]
fn setting_the_system_clock_back_delays_no_write() {
    let mut club = Club::new();
    club.wait(Seconds(1));
    club.chat.fault = Some(Undelivered::Failed);
    club.play(ALICE);
    club.chat.fault = None;
    club.clock.jump(Seconds(-3600));
    club.wait(Seconds(2));
    assert_only(&mut club, "Alice to move");
}
