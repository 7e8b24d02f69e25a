use super::harness::*;
use crate::app::protocol::{Command, ReplyOptions};
use crate::model::{Pace, UserId};

fn queue(club: &mut Club, player: UserId, condition: &str, reply: &str) -> Seen {
    club.run(player, Command::Reply(ReplyOptions { condition: Some(condition.into()), reply: Some(reply.into()) }))
}

#[test]
fn transcript_of_a_reply_that_is_made_by_buttons_and_played_at_once() {
    let mut club = Club::new();
    let board = club.start(ALICE, BOB, "e2-e3A");
    club.transcript();
    club.tap(board, &["Menu", "Queue a reply", "e5", "Stop", "h1↑"]);
    let answered = club.type_move(BOB, "f4-e5W stop");
    assert_eq!(answered.pings(), [BOB]);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_typed_reply_is_private_and_outlasts_a_restart() {
    let mut club = Club::on_disk();
    club.start(ALICE, BOB, "");
    queue(&mut club, BOB, "E2 to e3", "f4e5").whispers("If Alice plays `e2-e3A`, you reply `f4-e5W`");
    queue(&mut club, BOB, "d3-e3A", "f4-f3A").whispers("`f4-e5W`").says("`f4-f3A`");
    queue(&mut club, BOB, "e2-e3A", "f4-e5W-e4A").whispers("`f4-e5W-e4A`").does_not_say("`f4-e5W`");
    assert_eq!(club.export(BOB)["queued_replies"].as_array().unwrap().len(), 2);
    assert_eq!(club.export(ALICE)["queued_replies"].as_array().unwrap().len(), 0);

    let mut club = club.restarted();
    club.type_move(ALICE, "e2-e3").says("Bob had queued that reply");
    assert_eq!(club.game().play.game.transcript(), TWO_TURNS);
    club.play_any_turn(ALICE).does_not_say("queued");
}

#[test]
fn a_reply_is_dropped_once_it_no_longer_fits() {
    let other_turn = |club: &mut Club| drop(club.type_move(BOB, "f4-e5W-e4A stop"));
    let takeback = |club: &mut Club| {
        let allow = club.run(ALICE, Command::Undo).button("Allow");
        club.press(BOB, allow);
        club.type_move(ALICE, "e2-e3");
        club.type_move(BOB, "f4-e5W stop");
    };
    let removal = |club: &mut Club| {
        let list = club.run(ALICE, Command::Reply(ReplyOptions::default()));
        club.tap(list, &["Remove"]).whispers("No reply is queued");
        club.type_move(BOB, "f4-e5W stop");
    };
    for change in [other_turn, takeback, removal] {
        let mut club = Club::new();
        club.start(ALICE, BOB, "e2-e3A");
        queue(&mut club, ALICE, "f4-e5W", "h1-h2A").whispers("✅");
        change(&mut club);
        assert_eq!(club.game().turns().len(), 2);
        assert_eq!(club.dump("SELECT * FROM queued_replies"), [""; 0]);
    }
}

#[test]
fn a_reply_does_not_decline_an_offer_of_a_draw_unseen() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "d3-e3A d4-d3A");
    queue(&mut club, BOB, "e3-f3W", "c4-c3A").whispers("✅");
    club.run(ALICE, Command::Draw);
    club.type_move(ALICE, "e3-f3W stop").says("offers a draw").does_not_say("queued");
}

#[test]
fn a_reply_that_cannot_be_queued_is_refused_with_the_cause() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    queue(&mut club, ALICE, "e2-e3", "f4-e5").whispers("It is your turn");
    queue(&mut club, BOB, "d3-e3", "f4-f3").whispers("In `if`: `d3-e3` captures both ways");
    queue(&mut club, BOB, "e2", "f4-f3").whispers("In `if`: That is not a move");
    queue(&mut club, BOB, "e2-e3", "e3-e4").whispers("In `then`: The stone on `e3` is not yours");
    assert_eq!(club.dump("SELECT * FROM queued_replies"), [""; 0]);

    let stale = club.run(BOB, Command::Reply(ReplyOptions::default())).button("e2↑");
    club.type_move(ALICE, "e2-e3");
    club.type_move(BOB, "f4-e5 stop");
    club.press(BOB, stale).whispers("out of date");

    club.pace = Pace::TenMinutes;
    club.start(CAROL, DAVE, "");
    queue(&mut club, DAVE, "e2-e3", "f4-e5").whispers("an hour or more a turn");
}
