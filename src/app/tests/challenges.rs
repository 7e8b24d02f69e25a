use super::club::*;
use crate::app::{Command, Opponent, Proposal};
use crate::model::Colour;
use crate::rules::{BySide, Side};

fn challenge(opponent: Opponent) -> Command {
    Command::Challenge(Proposal { opponent, ..Proposal::default() })
}

#[test]
fn the_lighter_colour_starts() {
    for (offered, answer, light, dark, first) in [
        (Some(Colour::Amber), "Accept", Colour::Amber, Colour::Onyx, ALICE),
        (Some(Colour::Cobalt), "Accept", Colour::Ivory, Colour::Cobalt, BOB),
        (Some(Colour::Jade), "as Rose", Colour::Rose, Colour::Jade, BOB),
        (None, "as Ruby", Colour::Ivory, Colour::Ruby, ALICE),
    ] {
        let mut club = Club::new();
        let accept = club.challenge(ALICE, BOB, offered).button(answer);
        let board = club.press(BOB, accept);
        assert_eq!((board.scene().colours, board.pings()), (BySide { light, dark }, vec![first]));
    }
}

#[test]
fn where_nobody_picks_either_may_start() {
    let mut club = Club::new();
    let mut sides = Vec::new();
    for _ in 0..12 {
        let accept = club.challenge(ALICE, BOB, None).button("Accept");
        club.press(BOB, accept);
        sides.extend(club.game().side_of(person(ALICE).user));
        club.resign(ALICE);
    }
    assert!(sides.contains(&Side::Light) && sides.contains(&Side::Dark));
}

#[test]
fn a_repeated_challenge_pings_once_and_commits_nobody() {
    let mut club = Club::new();
    let first = club.challenge(ALICE, BOB, None);
    assert_eq!(first.pings(), [BOB]);
    club.press(BOB, first.button("Decline")).says("declined");
    let repeats: Vec<_> = (0..4).map(|_| club.challenge(ALICE, BOB, None)).collect();
    assert!(repeats.iter().all(|repeat| repeat.pings().is_empty()));
    club.start(BOB, CAROL, "e2-e3A");
    club.press(BOB, repeats[0].button("Accept")).whispers("already have a game");
    club.resign(BOB);
    club.press(BOB, repeats[0].button("Accept")).says("to move");
    club.press(BOB, repeats[1].button("Accept")).whispers("no longer open");
}

#[test]
fn only_the_invited_may_answer() {
    let mut club = Club::new();
    let offer = club.challenge(ALICE, BOB, None);
    club.press(CAROL, offer.button("Accept")).whispers("is for **Bob**");
    club.press(CAROL, offer.button("Decline")).whispers("is for **Bob**");
    club.press(ALICE, offer.button("Accept")).whispers("your own");
    club.press(ALICE, offer.button("Decline")).says("withdrew");
}

#[test]
fn anyone_may_accept_an_open_challenge() {
    let mut club = Club::new();
    let offer = club.run(ALICE, challenge(Opponent::Anyone));
    club.press(CAROL, offer.button("Decline")).whispers("open to anyone");
    club.press(CAROL, offer.button("Accept")).says("**Carol**");
}

#[test]
fn challenging_a_bot_or_oneself() {
    let mut club = Club::new();
    club.run(ALICE, challenge(Opponent::OtherBot)).whispers("Other bots");
    club.challenge(ALICE, ALICE, None).whispers("yourself");
    club.run(ALICE, challenge(Opponent::Razana)).says("**Razana** (Onyx");
}
