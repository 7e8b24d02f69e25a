use super::harness::*;
use crate::app::protocol::{Command, ReviewSubject};
use crate::app::records;
use crate::rules::Rules;

#[test]
fn the_board_counts_the_stones_down_and_announces_the_real_fight() {
    let mut club = Club::new();
    club.options.rules = Rules::Vela;
    let mut board = club.start(ALICE, BOB, "");
    for turn in 0..33_u32 {
        let left = 17 - turn.div_ceil(2);
        board.says(&format!("**Bob** gives, and has **{left}** more to give. The real fight begins in move 17"));
        board = club.play_any_turn(if turn % 2 == 0 { ALICE } else { BOB });
    }
    board.says("⚔️ **The real fight begins** in move 17. Bob is down to 5 stones").says("> to move (Onyx)");
    club.play_any_turn(BOB).says("⚔️");
    club.play_any_turn(ALICE).does_not_say("real fight");
}

#[test]
fn a_vela_has_a_review_a_replay_and_a_record() {
    let mut club = Club::new();
    club.options.rules = Rules::Vela;
    club.start(ALICE, BOB, "e2-e3A");
    club.play_any_turn(BOB);
    club.resign(BOB);
    let review = club.run(ALICE, Command::Review(ReviewSubject::Latest));
    assert!(club.press(ALICE, review.button("Replay")).file().starts_with(b"GIF"));
    let text = club.press(ALICE, review.button("As text"));
    let record = records::read_all(text.file(), Rules::Standard).unwrap().remove(0);
    assert_eq!(record.game, club.game().play.game);
}

#[test]
fn the_lesson_on_the_vela_is_reached_from_the_rules_and_leaves_the_other_alone() {
    let mut club = Club::new();
    let basics = club.run(ALICE, Command::Learn);
    club.tap(basics, &["Skip"]);
    let rules = club.run(ALICE, Command::Rules(Rules::Standard));
    let page = club.tap(rules, &["Riatra and vela"]);
    page.says("**riatra**").says("**vela**").scene();

    let mut seen = club.tap(page, &["Learn the vela"]);
    for (wrong, explanation, right) in [
        (&["c4"][..], "Capturing is compulsory", &["d3"][..]),
        (&["c4"], "Capturing is compulsory", &["d3"]),
        (&["f2", "g2"], "nothing to capture", &["e3"]),
        (&["c3", "d3", "Stop"], "go on capturing", &["c3", "d3", "d2"]),
    ] {
        seen = club.tap(seen, wrong);
        seen.whispers(explanation);
        seen = club.tap(seen, right);
        if !seen.says("✅").text().contains("4/4") {
            seen = club.tap(seen, &["Next"]);
        }
    }
    club.run(ALICE, Command::Learn).says("2/10");
    club.tap(seen, &["Play a vela"]).says("**Razana** gives");
}
