use super::harness::*;
use crate::model::UserId;
use crate::rules::MAX_TYPED_CHARS;

#[test]
fn live_games_challenges_and_move_text_have_limits() {
    let mut club = Club::new();
    let waiting = club.challenge(ALICE, CAROL, None);
    let first_channel = club.place;
    for _ in 0..50 {
        club.place.channel.0 += 1;
        club.start(ALICE, BOB, "");
    }
    club.type_move(ALICE, &"e2 ".repeat(MAX_TYPED_CHARS)).whispers("limit is 600");
    club.place = first_channel;
    club.challenge(ALICE, DAVE, None).whispers("50 live games");
    club.press(CAROL, waiting.button("Accept")).whispers("**Alice** has 50 live games");

    for opponent in 10..30 {
        club.challenge(DAVE, UserId(opponent), None).says("challenges you");
    }
    club.challenge(DAVE, UserId(30), None).whispers("20 open challenges");
}
