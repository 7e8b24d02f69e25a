use super::harness::*;
use crate::app::outbox::Undelivered;
use crate::app::posts::{self, ShowOutcome, ShowReport, ViewUpdate};
use crate::app::protocol::{AdminCommand, Command, Input};
use crate::app::timers::{self, Contact};
use crate::model::{ChallengeId, Pace, Seconds, Timer, Timestamp, View, ViewSubject};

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
    let mut club = Club::on_disk();
    let step = fast_game(&mut club).button("×");
    club.wait(Seconds(100));
    let mut club = club.restarted();
    club.set_time(club.now() + Seconds::hours(5));

    let corrected = club.wait(Seconds(1));
    assert_eq!(shown_deadline(&corrected), club.now() + Seconds(20));
    assert_eq!(corrected.pings(), []);
    assert_eq!(corrected.button("×"), step, "the old buttons stay good");
    assert!(club.wait(Seconds(19)).public().is_empty(), "the reminder is not given again");
    club.wait(Seconds(1)).says("ran out of time");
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

/// Checks that the player to move loses on time in exactly so long.
#[track_caller]
fn assert_time_left(club: &mut Club, left: Seconds) {
    club.wait(Seconds(left.0 - 1));
    assert!(club.game().is_live());
    club.wait(Seconds(1));
    assert!(!club.game().is_live());
}

#[test]
fn a_turn_is_timed_from_when_its_board_is_delivered() {
    let mut club = Club::new();
    fast_game(&mut club);
    club.chat.fault = Some(Undelivered::Later(Seconds(599)));
    club.play_any_turn(ALICE);
    club.chat.fault = None;
    let board = club.wait(Seconds(600));
    assert_eq!((shown_deadline(&board), board.pings()), (club.now() + Seconds(120), vec![BOB]));
    assert_time_left(&mut club, Seconds(120));
}

#[test]
fn a_player_who_is_kept_waiting_in_mid_turn_gets_that_time_back() {
    // The first wait ends before the reminder is due, the second before the deadline, and the third after it.
    for (used, wait) in [(10, 20), (60, 50), (100, 600)] {
        let mut club = Club::new();
        fast_game(&mut club);
        club.wait(Seconds(used));
        club.chat.fault = Some(Undelivered::Later(Seconds(wait - 1)));
        club.type_move(ALICE, "f2");
        club.chat.fault = None;
        assert_eq!(club.wait(Seconds(wait)).pings(), []);
        assert_time_left(&mut club, Seconds(120 - used));
    }
}

#[test]
fn a_clock_stands_still_while_there_is_no_connection() {
    let mut club = Club::new();
    fast_game(&mut club);
    club.wait(Seconds(20));
    club.contact = Contact { lost: Seconds(1), silent_for: None };
    assert!(club.wait(Seconds(300)).public().is_empty());
    club.contact = CONNECTED;
    assert_eq!(shown_deadline(&club.wait(Seconds(1))), club.now() + Seconds(99));
    assert_time_left(&mut club, Seconds(99));
}

#[test]
fn an_outage_is_worth_an_edit_only_where_it_is_a_tenth_of_the_time_left() {
    let mut club = Club::new();
    club.start(CAROL, DAVE, TWO_TURNS);
    fast_game(&mut club);
    for (lost, edits) in [(4, 0), (4, 0), (30, 1)] {
        club.contact.lost = Seconds(lost);
        assert_eq!(club.wait(Seconds(1)).edited.len(), edits);
    }
}

#[test]
fn time_does_not_run_out_until_the_connection_has_been_heard_from_since() {
    let mut club = Club::new();
    fast_game(&mut club);
    club.wait(Seconds(119));
    club.contact.silent_for = Some(Seconds(30));
    club.wait(Seconds(5));
    assert!(club.game().is_live() && club.block_on(club.runtime.tick(club.contact)).doubts_connection);
    club.contact = CONNECTED;
    club.wait(Seconds(1)).says("ran out of time");
}

#[test]
fn setting_the_system_clock_on_or_back_changes_nobodys_time() {
    for jumps in [[3600, -3600], [-3600, 3600], [2, 2]] {
        let mut club = Club::new();
        fast_game(&mut club);
        for jump in jumps {
            club.clock.jump(Seconds(jump));
            club.wait(Seconds(10));
        }
        assert_time_left(&mut club, Seconds(100));
    }
}

/// Alice makes a gesture whose board takes two seconds to arrive.
fn with_slow_board(club: &mut Club, text: &str) -> Seen {
    club.chat.fault = Some(Undelivered::Later(Seconds(1)));
    club.type_move(ALICE, text);
    club.chat.fault = None;
    club.wait(Seconds(2))
}

#[test]
fn a_board_that_is_only_a_little_late_costs_no_time_until_the_player_has_tapped_without_end() {
    let mut club = Club::new();
    fast_game(&mut club);
    for _ in 0..11 {
        with_slow_board(&mut club, "f2").says("Alice");
    }
    assert_time_left(&mut club, Seconds(110));
}

#[test]
fn a_bank_is_charged_for_thinking_and_not_for_any_boards_way() {
    let mut club = Club::new();
    club.pace = Pace::FivePlusFive;
    club.wait(Seconds(2));
    club.start(ALICE, BOB, "").says("Alice **5:00** · Bob **5:00**");
    club.wait(Seconds(20));
    with_slow_board(&mut club, "e2").says("Alice **4:40** · Bob **5:00**");
    club.wait(Seconds(10));
    with_slow_board(&mut club, "e3").says("Alice **4:35** · Bob **5:00**");
    club.wait(Seconds(61));
    club.type_move(BOB, "f4-e5W stop").says("Alice **4:35** · Bob **4:04**");
    assert_eq!(club.wait(Seconds(270)).pings(), []);
    assert_time_left(&mut club, Seconds(5));
}

#[test]
fn a_bank_outlasts_a_restart_and_a_takeback_undoes_only_its_increment() {
    let mut club = Club::on_disk();
    club.pace = Pace::FifteenPlusTen;
    club.wait(Seconds(2));
    club.start(ALICE, BOB, "e2-e3A").says("Alice **15:10** · Bob **15:00**");
    club.wait(Seconds(100));
    let mut club = club.restarted();
    let allow = club.run(ALICE, Command::Undo).button("Allow");
    club.press(BOB, allow).says("Alice **15:00** · Bob **13:20**");
}

#[test]
fn an_hour_and_eight_hours_are_for_each_turn() {
    for (pace, hours) in [(Pace::OneHour, 1), (Pace::EightHours, 8)] {
        let mut club = Club::new();
        club.pace = pace;
        let board = club.start(ALICE, BOB, TWO_TURNS);
        assert_eq!(shown_deadline(&board), club.now() + Seconds::hours(hours));
        assert_eq!(club.skip(Seconds::minutes(45 * hours)).pings(), [ALICE]);
        club.skip(Seconds::minutes(15 * hours)).says("ran out of time");
    }
}

/// Makes the board of the game now, and has it arrive after `meanwhile`.
fn deliver_slowly(club: &mut Club, meanwhile: impl FnOnce(&mut Club)) {
    let subject = ViewSubject::Game(club.game().id);
    let update = club.block_on(club.runtime.read(move |cx| posts::update(cx, subject))).flatten().unwrap();
    let ViewUpdate { place, view, wanted, revision } = update;
    let view = View { revision, announced: revision, deadline: wanted.unwrap().deadline, ..view };
    meanwhile(club);
    let report = ShowReport { subject, place, revision, view, leftovers: Vec::new(), outcome: ShowOutcome::Done };
    club.transact(move |cx| posts::record(cx, &report));
}

#[test]
fn the_deadline_of_a_board_that_was_long_on_its_way_is_corrected() {
    let mut club = Club::new();
    club.pace = Pace::TwoMinutes;
    club.start(ALICE, BOB, "e2-e3A");
    club.handle(BOB, Input::Command(Command::Move("f4e5e4".into())));
    deliver_slowly(&mut club, |club| drop(club.wait(Seconds(20))));
    assert_eq!(shown_deadline(&club.wait(Seconds(1))), club.now() + Seconds(119));
}

#[test]
fn a_wait_that_has_been_given_back_is_not_given_back_again_for_the_next_board() {
    let mut club = Club::new();
    fast_game(&mut club);
    club.wait(Seconds(50));
    club.handle(ALICE, Input::Command(Command::Move("f2".into())));
    deliver_slowly(&mut club, |club| {
        club.wait(Seconds(20));
        club.handle(ALICE, Input::Command(Command::Undo));
    });
    club.run(CAROL, Command::Board(None));
    assert_time_left(&mut club, Seconds(70));
}
