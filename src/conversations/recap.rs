//! The What happened button.

use super::harness::*;
use crate::app::protocol::Command;
use crate::render::Emphasis;

#[test]
fn transcript_of_stepping_through_the_last_two_turns() {
    let mut club = Club::new();
    let board = club.start(ALICE, BOB, TWO_TURNS);
    club.transcript();
    let mut seen = club.press(CAROL, board.button("What happened"));
    for label in ["Next", "Next", "Previous", "Animate", "Step by step"] {
        seen = club.press(CAROL, seen.button(label));
    }
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn each_picture_shows_the_board_as_it_was_after_that_step() {
    let mut club = Club::new();
    let board = club.start(ALICE, BOB, TWO_TURNS);
    let mut seen = club.press(ALICE, board.button("What happened"));
    club.play_any_turn(ALICE);
    let mut shown = Vec::new();
    loop {
        let scene = seen.scene();
        assert_eq!(scene.emphasis, Emphasis::LastStep);
        shown.push((
            scene.trail.last().unwrap().victims.to_string(),
            scene.stones.light.len(),
            scene.stones.dark.len(),
        ));
        if !seen.labels().contains(&"Next".into()) {
            break;
        }
        seen = club.press(ALICE, seen.button("Next"));
    }
    assert_eq!(shown, [("e4 e5".into(), 22, 20), ("i1 h2 g3".into(), 19, 20), ("e3".into(), 18, 20)]);
}

#[test]
fn the_animation_has_a_frame_for_each_step() {
    let mut club = Club::new();
    let board = club.start(ALICE, BOB, TWO_TURNS);
    let animate = club.press(BOB, board.button("What happened")).button("Animate");
    let film = club.press(BOB, animate);
    let decoder = gif::DecodeOptions::new().read_info(film.whispers("`e4`").file()).unwrap();
    assert_eq!(decoder.into_iter().count(), 3);
}

#[test]
fn turns_that_were_taken_back_are_not_shown() {
    let mut club = Club::new();
    let recap = club.start(ALICE, BOB, "e2-e3A").button("What happened");
    let allow = club.run(ALICE, Command::Undo).button("Allow");
    assert!(!club.press(BOB, allow).labels().contains(&"What happened".into()));
    club.press(BOB, recap).whispers("out of date");
}
