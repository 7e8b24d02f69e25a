use super::harness::*;
use crate::app::protocol::Command;
use crate::model::Seconds;

fn club_in_a_game() -> Club {
    let mut club = Club::new();
    club.start(ALICE, BOB, TWO_TURNS);
    club.transcript();
    club
}

#[test]
fn transcript_of_a_draw_and_a_takeback_that_are_open_together() {
    let mut club = club_in_a_game();
    club.run(ALICE, Command::Draw);
    club.type_move(ALICE, "f2e3 stop");
    let both = club.run(ALICE, Command::Undo);
    let one_left = club.press(BOB, both.button("Decline the takeback"));
    club.press(ALICE, one_left.button("Decline the draw"));
    club.run(BOB, Command::Draw);
    club.run(ALICE, Command::Draw);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn a_draw_needs_consent_and_cannot_be_used_to_pester() {
    let mut club = club_in_a_game();
    let offer = club.run(ALICE, Command::Draw);
    assert_eq!(offer.says("<@2>, **Alice** offers a draw").pings(), [BOB]);
    club.run(ALICE, Command::Draw).whispers("asked already");
    club.press(ALICE, offer.button("Accept the draw")).whispers("your opponent");
    club.press(CAROL, offer.button("Accept the draw")).whispers("somebody else's");
    club.press(BOB, offer.button("Decline")).says("declined");
    club.run(ALICE, Command::Draw).whispers("asked already");
    club.press(BOB, offer.button("Accept the draw")).whispers("no longer open");
    let again = club.run(BOB, Command::Draw);
    assert_eq!(club.press(ALICE, again.button("Accept the draw")).says("agree to a draw").pings(), [BOB]);
}

#[test]
fn an_offer_of_a_draw_lapses_when_the_other_side_plays_on() {
    let mut club = club_in_a_game();
    let accept = club.run(ALICE, Command::Draw).button("Accept the draw");
    club.play_any_turn(ALICE).says("offers a draw");
    club.play_any_turn(BOB).does_not_say("draw");
    club.press(BOB, accept.clone()).whispers("no longer open");
    club.run(ALICE, Command::Draw).says("offers a draw");
    club.press(BOB, accept).whispers("no longer open");
}

#[test]
fn a_takeback_by_consent_returns_to_the_asker_and_ends_other_offers() {
    let mut club = club_in_a_game();
    club.run(ALICE, Command::Draw);
    club.play_any_turn(ALICE);
    let request = club.run(BOB, Command::Undo);
    request.says("and with it your reply");
    club.run(ALICE, Command::Undo).whispers("Answer that first");
    assert_eq!(club.game().turns().len(), 3);
    assert_eq!(club.press(ALICE, request.button("Allow the takeback")).does_not_say("draw").pings(), [BOB]);
    assert_eq!(club.game().play.game.transcript(), "e2-e3A");
}

/// Whether the request is declined, withdrawn or left unanswered.
#[test]
fn asking_twice_in_vain_ends_the_asking() {
    for closer in [Some(BOB), Some(ALICE), None] {
        for command in [Command::Undo, Command::Draw] {
            let mut club = club_in_a_game();
            let mut pings = Vec::new();
            for round in 0..4 {
                club.play_any_turn(ALICE);
                let asked = club.run(ALICE, command.clone());
                pings.extend(asked.pings());
                if round >= 2 {
                    asked.whispers("twice without getting one");
                } else if let Some(closer) = closer {
                    club.press(closer, asked.button("Decline"));
                }
                club.play_any_turn(BOB);
            }
            assert_eq!(pings, [BOB, BOB]);
        }
    }
}

#[test]
fn takebacks_that_are_granted_use_up_nothing() {
    let mut club = club_in_a_game();
    for _ in 0..4 {
        club.play_any_turn(ALICE);
        let allow = club.run(ALICE, Command::Undo).button("Allow");
        club.press(BOB, allow);
    }
    assert_eq!(club.game().play.game.transcript(), TWO_TURNS);
}

#[test]
fn two_players_who_have_each_been_refused_can_still_agree_to_a_draw() {
    let mut club = club_in_a_game();
    for asker in [ALICE, ALICE, BOB, BOB] {
        club.run(asker, Command::Draw).says("offers a draw");
        club.play_any_turn(ALICE);
        club.play_any_turn(BOB);
    }
    club.run(ALICE, Command::Draw);
    club.run(BOB, Command::Draw).says("agree to a draw");
}

#[test]
fn however_the_game_ends_no_button_of_an_offer_is_left() {
    let endings: [fn(&mut Club) -> Seen; 5] = [
        |club| club.resign(ALICE),
        |club| club.resign(BOB),
        |club| club.skip(Seconds::days(1)),
        |club| club.erase(BOB),
        |club| {
            let game = club.game().id;
            club.void(game)
        },
    ];
    for end in endings {
        let mut club = club_in_a_game();
        club.run(ALICE, Command::Draw);
        let accept = club.run(BOB, Command::Undo).button("Accept the draw");
        end(&mut club).does_not_say("offers").does_not_say("asks");
        let labels = club.chat.messages.values().flat_map(ChatMessage::taps).map(|tap| tap.label);
        assert_eq!(labels.filter(|label| label.contains("the draw") || label.contains("the takeback")).count(), 0);
        club.press(ALICE, accept).whispers("over");
    }
}

#[test]
fn while_the_last_allowed_offer_is_open_no_further_one_is_promised() {
    let mut club = Club::new();
    club.start(ALICE, BOB, TWO_TURNS);
    club.run(BOB, Command::Draw);
    club.play_any_turn(ALICE);
    club.run(BOB, Command::Draw).says("offers a draw");
    club.run(BOB, Command::Draw).whispers("twice without getting one");
}
