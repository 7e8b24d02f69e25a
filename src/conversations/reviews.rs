use image::RgbImage;

use super::harness::*;
use crate::app::protocol::{Command, ReviewSubject};
use crate::app::view::replay;
use crate::model::{GameId, Language, Level, Review};
use crate::render::{Scene, board_png};
use crate::rules::tests::random_game;
use crate::rules::{BySide, Record, Rules};

#[test]
fn a_review_finds_the_thrown_win_proves_it_and_lets_the_player_try_again() {
    let mut club = Club::with_endgames();
    club.against_razana(Level::FULL, "B8/9/9/4W4/9 w 0 20");
    club.type_move(ALICE, "e2f2");
    club.run(ALICE, Command::Review(ReviewSubject::Game(GameId(1)))).whispers("still going");
    let button = club.resign(ALICE).button("Review");
    let review = club.press(ALICE, button);
    review.whispers("Alice: `e2-f2` was a blunder (proved: a win became a draw). Better: `e2-d2`");
    review.says("Alice: **10%** accuracy").says("Razana: **100%**").says("tables prove a win for Alice");

    let played = club.press(ALICE, review.button("Show (1)"));
    assert_eq!(played.scene().trail[0].step.to_string(), "e2-f2");
    assert_eq!(club.press(ALICE, played.button("better")).scene().trail[0].step.to_string(), "e2-d2");
    club.press(BOB, review.button("again")).whispers("no longer kept");
    club.press(ALICE, review.button("again"));
    // A rematch of that game starts from the same position, and so does the next.
    for _ in 0..3 {
        let game = club.game();
        assert_eq!(game.play.game.position().to_string(), "B8/9/9/4W4/9 w 0 20");
        assert!(game.assisted && game.side_of(ALICE) == Some(game.to_move()));
        let rematch = club.resign(ALICE).button("Rematch");
        club.press(ALICE, rematch);
    }
}

#[test]
fn a_reviews_record_can_be_reviewed_unless_that_game_is_live() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let review = club.run(BOB, Command::Review(ReviewSubject::Latest));
    let record = club.press(BOB, review.says("**vaky loha**").button("As text")).file().to_vec();
    let expected =
        "[Rules \"standard\"]\n[Light \"Alice\"]\n[Dark \"Bob\"]\n[Result \"1-0\"]\n\n1. e2-e3A f4-e5W 1-0\n";
    assert_eq!(String::from_utf8_lossy(&record), expected);
    club.run(CAROL, Command::Review(ReviewSubject::File(record.clone()))).whispers("Review: Alice vs Bob");
    club.start(CAROL, DAVE, "e2-e3A f4-e5W");
    club.run(CAROL, Command::Review(ReviewSubject::File(record))).whispers("still going");
    club.run(ALICE, Command::Review(ReviewSubject::File("e2e3 **d4e4".into())))
        .whispers(r"Turn 2 (move 1), \*\*d4e4, cannot");
}

#[test]
fn a_replay_of_forty_turns_is_small_and_ends_on_the_last_position() {
    let mut game = (0..).map(|seed| random_game(Rules::Standard, seed)).find(|game| game.turns().len() >= 40).unwrap();
    game.truncate(40);
    let last = Scene { to_move: None, ..Scene::of_game(&game) };
    let steps: usize = game.turns().iter().map(|turn| turn.played().len()).sum();
    let gif =
        replay::gif(&Review::of(Record { game, names: BySide::default(), outcome: None }), Language::English).unwrap();
    println!("{} KiB for {steps} steps", gif.len() / 1024);
    assert!(gif.len() < 1 << 20);

    let mut decoder = gif::DecodeOptions::new().read_info(&gif[..]).unwrap();
    let palette = decoder.global_palette().unwrap().as_chunks::<3>().0.to_vec();
    let mut shown = RgbImage::new(decoder.width().into(), decoder.height().into());
    let mut frames = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        frames += 1;
        for (pixel, &entry) in
            shown.pixels_mut().zip(frame.buffer.iter()).filter(|(_, entry)| Some(**entry) != frame.transparent)
        {
            pixel.0 = palette[usize::from(entry)];
        }
    }
    let still = image::load_from_memory(&board_png(&last, "Move 20")).unwrap().into_rgb8();
    let far_off = shown.iter().zip(still.iter()).filter(|(a, b)| a.abs_diff(**b) > 40).count();
    assert!(frames == steps + 2 && far_off < still.len() / 1000, "{frames} frames, {far_off} values differ");
}
