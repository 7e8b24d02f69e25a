use super::harness::*;
use crate::app::protocol::{Command, Tone};

#[test]
fn the_lesson_is_played_through_by_taps_and_explains_each_wrong_move() {
    let mut club = Club::new();
    let mut seen = club.run(ALICE, Command::Learn);
    for (wrong, explanation, right) in [
        (&["d4"][..], "to your right", &["e3"][..]),
        (&["e4"], "up and to the right", &["f4"]),
        (&[], "landing right beside it", &["d3"]),
        (&[], "straight away", &["e3"]),
        (&["d3", "Withdrawal"], "only the one stone", &["d3", "Approach"]),
        (&["b2"], "❌ Capturing is compulsory", &["g3", "g4"]),
        (&["d3", "Stop"], "stopped early", &["d3", "d4", "e4"]),
        (&["e3"], "same direction", &["d2"]),
        (&["d2", "d3"], "falls to", &["Try again", "d2", "Stop"]),
        (&["c3", "Stop"], "Some stones are left", &["c3", "d3", "d4"]),
    ] {
        seen = club.tap(seen, wrong);
        seen.whispers(explanation).scene();
        seen = club.tap(seen, right);
        if !seen.says("✅").text().contains("10/10") {
            seen = club.tap(seen, &["Next"]);
        }
    }
    club.tap(seen, &["level 1"]).says("**Razana** (Onyx, level 1");
}

#[test]
fn the_lesson_is_offered_once() {
    let mut club = Club::new();
    assert_eq!(club.challenge(ALICE, BOB, None).private().len(), 1);
    assert_eq!(club.challenge(ALICE, CAROL, None).private().len(), 0);
}

#[test]
fn a_lesson_survives_a_restart() {
    let mut club = Club::on_disk();
    let first = club.run(ALICE, Command::Learn);
    let mut club = club.restarted();
    club.tap(first, &["e3", "Next"]);
    club.restarted().run(ALICE, Command::Learn).says("2/10");
}

#[test]
fn stages_can_be_skipped_and_gone_back_to_and_no_button_gives_an_answer_away() {
    let mut club = Club::new();
    let mut seen = club.run(ALICE, Command::Learn);
    assert!(!seen.labels().contains(&"Back".into()));
    for stage in 1..=10 {
        seen.says(&format!("{stage}/10"));
        assert!(seen.scene().threats().is_empty() && seen.main().content.choices().all(|one| one.tone != Tone::Go));
        assert!(!seen.labels().concat().contains('×'), "{:?}", seen.labels());
        seen = club.tap(seen, &[if stage < 10 { "Skip" } else { "Back" }]);
    }
    club.run(ALICE, Command::Learn).says("9/10");
}

#[test]
fn the_punishment_is_shown_whether_or_not_the_learner_walked_into_it() {
    for taps in [&["d2", "d3"][..], &["d2", "Stop", "See why"]] {
        let mut club = Club::new();
        let first = club.run(ALICE, Command::Learn);
        let stage = club.tap(first, &["Skip"; 8]);
        let shown = club.tap(stage, taps);
        let reply = shown.says("`d5-d4`").scene().trail[0];
        assert_eq!(format!("{} takes {}", reply.step, reply.victims), "d5-d4A takes d3");
    }
}
