use super::harness::*;
use crate::app::protocol::{ChallengeOptions, Command};
use crate::model::{BETWEEN_CALLS, Seconds, ThreadAccess, UserId};

fn want_pings(club: &mut Club, member: UserId, label: &str) {
    let switch = club.run(member, Command::Lobby).button(label);
    club.press(member, switch);
}

fn seek(club: &mut Club, member: UserId) -> Seen {
    club.run(member, Command::Challenge(ChallengeOptions::default()))
}

#[test]
fn transcript_of_a_lobby_with_something_of_everything() {
    let mut club = Club::new();
    club.go_to_dm(ALICE);
    club.play(ALICE);
    club.go_to_server(20);
    club.start(FRANK, GRACE, "");
    club.go_to_server(10);
    club.options.games = Some(3);
    club.beat(ALICE, EVE);
    club.challenge(DAVE, ALICE, None);
    club.options.games = None;
    club.challenge(DAVE, FRANK, None);
    seek(&mut club, CAROL);
    club.start(ALICE, BOB, TWO_TURNS);
    club.transcript();
    club.run(ALICE, Command::Lobby);
    club.run(GRACE, Command::Lobby).whispers("Live games (1)").does_not_say("Razana").does_not_say("Dave");
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_long_section_has_pages() {
    let mut club = Club::new();
    let empty = club.run(ALICE, Command::Lobby);
    empty.whispers("Nobody is playing");
    for player in 10..20 {
        club.play(UserId(player));
    }
    let first = club.tap(empty, &["Refresh", "Live games (10)"]);
    let second = club.press(ALICE, first.button("Next"));
    assert_eq!(
        [&first, &second].map(|page| page.text().matches("https://discord.com/channels/10/100").count()),
        [8, 2]
    );
    club.tap(second, &["Lobby", "Look for a game"]).says("**Alice** is looking for a game");
}

#[test]
fn only_those_who_asked_are_pinged_and_at_most_once_in_some_hours() {
    let mut club = Club::new();
    for member in [ALICE, BOB, CAROL] {
        want_pings(&mut club, member, "Ping me: off");
    }
    want_pings(&mut club, CAROL, "Ping me: on");
    assert_eq!(club.challenge(DAVE, FRANK, None).pings(), [FRANK]);
    assert_eq!(seek(&mut club, ALICE).says("<@2> You asked").pings(), [BOB]);
    assert_eq!(seek(&mut club, ALICE).says("<@2> You asked").pings(), []);
    club.run(ALICE, Command::Lobby).does_not_say("Alice");
    assert_eq!(seek(&mut club, DAVE).pings(), [ALICE]);

    club.skip(Seconds(BETWEEN_CALLS.0 - 1));
    assert_eq!(seek(&mut club, EVE).pings(), []);
    club.skip(Seconds(1));
    club.go_to_server(20);
    assert_eq!(seek(&mut club, FRANK).pings(), []);
    club.go_to_server(10);
    club.surroundings.threads = ThreadAccess::PrivateThread;
    assert_eq!(seek(&mut club, FRANK).pings(), []);
    club.surroundings.threads = ThreadAccess::Denied;
    club.erase(BOB);
    assert_eq!(seek(&mut club, GRACE).pings(), [ALICE]);
}
