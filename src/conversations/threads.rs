use super::harness::*;
use crate::app::outbox::Undelivered;
use crate::app::protocol::Command;
use crate::model::{ChannelId, Pace, Seconds, ThreadAccess, ThreadFault, ThreadWish};

const PARENT: ChannelId = ChannelId(100);

fn with_threads(mut club: Club, wish: ThreadWish) -> Club {
    club.surroundings.threads = ThreadAccess::Granted;
    club.options.thread = wish;
    club
}

fn enter_thread(club: &mut Club) {
    club.place.channel = club.game().place.channel;
    club.surroundings.parent = Some(PARENT);
    assert!(club.chat.threads.contains_key(&club.place.channel));
}

fn parent_texts(club: &Club) -> Vec<String> {
    club.chat.in_channel(PARENT).iter().map(|message| message.text()).collect()
}

#[test]
fn transcript_of_a_game_in_a_thread_and_its_one_card() {
    let mut club = with_threads(Club::new(), ThreadWish::Always);
    club.start(ALICE, BOB, "");
    club.type_move(ALICE, "e2-e3").whispers("Go on in <#");
    enter_thread(&mut club);
    club.type_move(ALICE, "e2-e3");
    club.type_move(BOB, "f4-e5 stop");
    club.resign(BOB);
    assert_eq!(parent_texts(&club).len(), 1);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_second_game_in_a_channel_gets_a_thread_unless_it_asks_not_to_or_cannot() {
    let mut club = with_threads(Club::new(), ThreadWish::IfCrowded);
    club.start(ALICE, BOB, "");
    assert!(club.chat.threads.is_empty());
    club.start(ALICE, CAROL, "");
    club.play(DAVE);
    assert_eq!(Vec::from_iter(club.chat.threads.values()), ["Alice vs Carol · #2", "Dave vs Razana · #3"]);

    club.options.thread = ThreadWish::Never;
    club.play(ALICE).whispers("You already have a game");
    club.play(FRANK);
    club.options.thread = ThreadWish::IfCrowded;
    club.surroundings.threads = ThreadAccess::Denied;
    club.play(ALICE).whispers("With the permissions Create Public Threads");
    club.play(GRACE);
    assert_eq!((club.chat.threads.len(), club.game().place.channel), (2, PARENT));

    club.options.thread = ThreadWish::Always;
    club.challenge(CAROL, DAVE, None).whispers("I need the permissions Create Public Threads");
    club.surroundings.threads = ThreadAccess::Impossible;
    club.play(CAROL).whispers("only from a text channel");
}

#[test]
fn a_match_stays_in_its_thread_and_its_card_keeps_the_score() {
    let mut club = with_threads(Club::new(), ThreadWish::Always);
    club.options.games = Some(2);
    club.start(ALICE, BOB, "");
    enter_thread(&mut club);
    club.type_move(ALICE, "e2-e3");
    club.type_move(BOB, "f4-e5 stop");
    let next = club.resign(BOB).button("Next game");
    club.press(ALICE, next.clone());
    club.press(BOB, next);
    assert!(parent_texts(&club)[0].ends_with("Alice **1–0** Bob · game 2 of 2"), "{:?}", parent_texts(&club));
    club.type_move(BOB, "e2-e3");
    club.type_move(ALICE, "f4-e5 stop");
    club.resign(ALICE);
    assert!(matches!(&parent_texts(&club)[..], [card] if card.ends_with("The match is drawn.")));
    assert_eq!(club.chat.threads.len(), 1);

    club.erase(ALICE);
    club.erase(BOB);
    assert_eq!(club.dump("SELECT id FROM threads UNION SELECT subject FROM views WHERE kind = 'card'"), [""; 0]);
}

#[test]
fn a_thread_that_is_slow_to_open_costs_no_time_and_outlasts_a_restart() {
    let mut club = with_threads(Club::on_disk(), ThreadWish::Always);
    club.pace = Pace::FivePlusFive;
    club.chat.thread_fault = Some(Err(Undelivered::Failed));
    club.start(ALICE, BOB, "").says("Opening a thread");
    club.run(ALICE, Command::Board(None)).whispers("thread is being opened");
    club.skip(Seconds::minutes(20));

    let mut club = club.restarted();
    club.chat.thread_fault = None;
    assert_eq!(club.skip(Seconds(20)).says("Alice **5:00**").pings(), [ALICE]);
    assert!(matches!(&parent_texts(&club)[..], [card] if card.contains(", in <#")));
}

#[test]
fn a_game_whose_thread_is_refused_is_played_in_the_channel_if_its_players_are_free() {
    let mut club = with_threads(Club::new(), ThreadWish::Always);
    club.chat.thread_fault = Some(Ok(ThreadFault::Permission));
    club.start(ALICE, BOB, TWO_TURNS);
    assert!(parent_texts(&club)[0].contains("I need Create Public Threads here"));

    club.start(ALICE, CAROL, "");
    let card = parent_texts(&club).pop().unwrap();
    assert!(card.contains("A player has another game here") && card.contains("is void"), "{card}");
    club.run(ALICE, Command::Board(None)).says("#1");
}

#[test]
fn a_button_that_is_tapped_again_starts_no_game_in_a_thread() {
    for others_play_here in [false, true] {
        let mut club = with_threads(Club::new(), ThreadWish::IfCrowded);
        club.play(ALICE);
        let rematch = club.resign(ALICE).button("Rematch");
        if others_play_here {
            club.play(BOB);
        }
        club.press(ALICE, rematch.clone());
        club.press(ALICE, rematch).whispers(if others_play_here { "Go on in <#" } else { "already have a game" });
    }
}

#[test]
fn either_of_two_who_challenge_each_other_can_ask_for_a_thread_and_a_lost_permission_stops_no_game() {
    let mut club = with_threads(Club::new(), ThreadWish::IfCrowded);
    club.challenge(ALICE, BOB, None);
    club.options.thread = ThreadWish::Always;
    club.challenge(BOB, ALICE, None);
    assert_eq!(club.chat.threads.len(), 1);

    let accept = club.challenge(CAROL, DAVE, None).button("Accept");
    club.surroundings.threads = ThreadAccess::Denied;
    club.press(DAVE, accept).says("to move");
}

#[test]
fn a_game_whose_thread_is_gone_comes_back_when_it_is_asked_for_or_its_reminder_is_due() {
    let ask = |club: &mut Club| club.run(BOB, Command::Board(None));
    let wait = |club: &mut Club| club.skip(Seconds::hours(18));
    for cause in [ask, wait] {
        let mut club = with_threads(Club::new(), ThreadWish::Always);
        club.start(ALICE, BOB, "");
        club.run(CAROL, Command::Board(Some(user(BOB)))).whispers("Go on in <#");
        club.chat.deleted_channel = Some(club.game().place.channel);
        assert!(cause(&mut club).pings().contains(&ALICE));
        assert!(parent_texts(&club)[0].contains("no longer write in the game's thread. The game is played here"));
        club.type_move(ALICE, "e2-e3").says("1. Alice");
    }
}
