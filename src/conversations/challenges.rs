use super::harness::*;
use crate::app::outbox::Undelivered;
use crate::app::protocol::{AdminCommand, ChallengeOptions, Command, Opponent};
use crate::model::{Colour, Language, Pace, Seconds};
use crate::rules::{BySide, Side};

fn challenge(opponent: Opponent) -> Command {
    Command::Challenge(ChallengeOptions { opponent, ..ChallengeOptions::default() })
}

#[test]
fn transcript_of_each_way_that_a_challenge_ends() {
    let mut club = Club::new();
    club.pace = Pace::TenMinutes;
    let decline = club.challenge(ALICE, BOB, None).button("Decline");
    club.press(BOB, decline);
    let withdraw = club.challenge(ALICE, CAROL, None).button("Decline");
    club.press(ALICE, withdraw);

    club.challenge(ALICE, DAVE, None);
    club.challenge(ALICE, DAVE, None);
    club.challenge(ALICE, DAVE, Some(Colour::Jade));
    club.skip(Seconds::minutes(10));

    club.challenge(ALICE, FRANK, None);
    club.erase(FRANK);
    club.challenge(ALICE, GRACE, Some(Colour::Ivory));
    club.challenge(GRACE, ALICE, None);
    insta::assert_snapshot!(club.transcript());

    let with_buttons = club.chat.messages.values().filter(|message| !message.is_private && !message.taps().is_empty());
    assert_eq!(with_buttons.count(), 1, "only the board");
}

#[test]
fn a_challenge_ends_when_either_player_deletes_their_data() {
    for leaver in [ALICE, BOB] {
        let mut club = Club::new();
        let accept = club.challenge(ALICE, BOB, None).button("Accept");
        club.erase(leaver);
        club.assert_closed(&accept, "This challenge is no longer open");
        club.press(BOB, accept).whispers("no longer open");
    }
}

#[test]
fn a_press_after_the_expiry_closes_the_challenge_before_its_timer_does() {
    let mut club = Club::new();
    let accept = club.challenge(ALICE, BOB, None).button("Accept");
    club.set_time(club.now() + Seconds::days(1));
    club.press(BOB, accept.clone()).says("no longer open");
    club.assert_closed(&accept, "has expired");
    assert!(club.wait(Seconds(2)).public().is_empty());
}

#[test]
fn an_invitation_that_could_not_be_closed_is_repaired() {
    let mut club = Club::new();
    let decline = club.challenge(ALICE, BOB, None).button("Decline");
    club.chat.fault = Some(Undelivered::Failed);
    club.press(BOB, decline.clone());
    club.chat.fault = None;
    club.wait(Seconds(1));
    club.assert_closed(&decline, "Bob declined");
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
        let board = club.press(BOB, accept.clone());
        assert_eq!(board.scene().colours, BySide { light, dark });
        assert_eq!(board.pings(), [first]);
        club.assert_gone(&accept);
    }
}

#[test]
fn where_nobody_picks_either_may_start() {
    let mut club = Club::new();
    let mut sides = Vec::new();
    for _ in 0..12 {
        let accept = club.challenge(ALICE, BOB, None).button("Accept");
        club.press(BOB, accept);
        sides.extend(club.game().side_of(ALICE));
        club.resign(ALICE);
    }
    assert!(sides.contains(&Side::Light) && sides.contains(&Side::Dark));
}

#[test]
fn the_board_is_in_the_challengers_language() {
    let mut club = Club::new();
    club.locale = Language::French;
    let accept = club.challenge(ALICE, BOB, None).button("Accepter");
    club.locale = Language::English;
    assert_eq!(club.press(BOB, accept).main().language(), Language::French);
    club.admin(AdminCommand::Language(Some(Language::Malagasy)));
    assert_eq!(club.run(BOB, Command::Board(None)).main().language(), Language::Malagasy);
}

#[test]
fn a_repeated_challenge_pings_once_and_commits_nobody() {
    let mut club = Club::new();
    let first = club.challenge(ALICE, BOB, None);
    assert_eq!(first.pings(), [BOB]);
    club.press(BOB, first.button("Decline")).says("declined");
    let repeats = [(); 4].map(|()| club.challenge(ALICE, BOB, None));
    assert!(repeats.iter().all(|repeat| repeat.pings().is_empty()));
    club.start(BOB, CAROL, "e2-e3A");
    club.press(BOB, repeats[3].button("Accept")).whispers("already have a game");
    club.resign(BOB);
    club.press(BOB, repeats[3].button("Accept")).says("to move");
    club.press(BOB, repeats[3].button("Accept")).whispers("no longer open");
    club.resign(BOB);
    assert_eq!(club.challenge(ALICE, BOB, None).pings(), [BOB], "playing forgives the earlier challenges");
}

#[test]
fn only_the_invited_may_answer() {
    let mut club = Club::new();
    let invitation = club.challenge(ALICE, BOB, None);
    club.press(CAROL, invitation.button("Accept")).whispers("is for **Bob**");
    club.press(CAROL, invitation.button("Decline")).whispers("is for **Bob**");
    club.press(ALICE, invitation.button("Accept")).whispers("your own");
    club.press(ALICE, invitation.button("Decline")).says("withdrew");
}

#[test]
fn anyone_may_accept_an_open_challenge() {
    let mut club = Club::new();
    let invitation = club.run(ALICE, challenge(Opponent::Anyone));
    club.press(CAROL, invitation.button("Decline")).whispers("open to anyone");
    club.press(CAROL, invitation.button("Accept")).says("**Carol**");
}

#[test]
fn challenging_a_bot_or_oneself() {
    let mut club = Club::new();
    club.run(ALICE, challenge(Opponent::OtherBot)).whispers("Other bots");
    club.challenge(ALICE, ALICE, None).whispers("yourself");
    club.run(ALICE, challenge(Opponent::Razana)).says("**Razana** (Onyx");
}

#[test]
fn both_pressing_rematch_twice_makes_one_game_with_colours_swapped() {
    let mut club = Club::new();
    let rematch = club.beat(ALICE, BOB).button("Rematch");
    let first = club.game().id;
    club.press(CAROL, rematch.clone()).whispers("somebody else's");
    let invitation = club.press(ALICE, rematch.clone());
    assert_eq!(invitation.says("wants a rematch").pings(), [BOB]);
    club.press(ALICE, rematch.clone()).whispers("asked already");
    club.press(BOB, rematch.clone()).says("Bob **0–1** Alice");
    club.assert_gone(&invitation.button("Accept"));
    club.press(BOB, rematch).whispers("already have a game");
    assert_eq!(club.game().id.0, first.0 + 1);
    assert_eq!(club.game().side_of(BOB), Some(Side::Light));
}

#[test]
fn two_challenges_for_the_same_colour_are_no_agreement() {
    let mut club = Club::new();
    club.challenge(ALICE, BOB, Some(Colour::Ivory));
    club.challenge(BOB, ALICE, Some(Colour::Ivory)).button("Accept");
    assert_eq!(club.dump("SELECT id FROM games"), [""; 0]);
}
