use image::RgbImage;

use super::harness::*;
use crate::app::protocol::{Attachment, Command, Field, Input, ReviewSubject};
use crate::app::view::replay;
use crate::model::{GameId, Language, Level, Review};
use crate::render::{Scene, board_png};
use crate::rules::Rules;
use crate::rules::tests::random_game;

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
    let task = club.press(ALICE, review.button("again")).private()[0].text();
    assert!(task.contains("Alice played `e2-f2`") && task.contains("wins by force") && !task.contains("d2"), "{task}");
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
fn an_export_survives_a_round_trip_and_is_reviewed_unless_a_rated_game_stands_there() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    let review = club.run(BOB, Command::Review(ReviewSubject::Latest));
    let record = club.press(BOB, review.says("**vaky loha**").button("As text")).file().to_vec();
    let expected = "[Rules \"standard\"]\n[Light \"Alice\"]\n[Dark \"Bob\"]\n[Result \"1-0\"]\n[Game \"1\"]\n\
        [Date \"2027.01.15\"]\n[Termination \"resignation\"]\n\n1. e2-e3A f4-e5W 1-0\n";
    assert_eq!(String::from_utf8_lossy(&record), expected);
    let imported = club.review_file(CAROL, &record);
    assert_eq!(club.press(CAROL, imported.whispers("Review: Alice vs Bob").button("As text")).file(), record);

    club.rated = Some(false);
    club.start(CAROL, DAVE, "e2-e3A f4-e5W");
    club.review_file(CAROL, &record).whispers("Review: Alice vs Bob");
    club.rated = Some(true);
    club.start(ALICE, BOB, "e2-e3A f4-e5W");
    club.review_file(ALICE, &record).whispers("still going");
    club.review_file(ALICE, "e2e3 @here").whispers("After turn 1").does_not_say("@here");
}

#[test]
fn a_file_of_several_games_says_which_is_reviewed() {
    let mut club = Club::new();
    let mut review = |game: Option<u64>, text: &str| {
        let mut command = Command::Review(game.map_or(ReviewSubject::Latest, |game| ReviewSubject::Game(GameId(game))));
        command.attach(Attachment::Fetched(text.into()));
        club.run(ALICE, command)
    };
    let text = "1. e2-e3A 1-0\n1. d3-e3W 0-1\n1. a1-a2";
    review(None, text).says("vaky loha").says("game 1 of the 3");
    review(Some(2), text).says("kobana");
    review(Some(3), text).says("In game 3 of the file: Turn 1");
    review(Some(4), text).says("from 1 to 3");
    review(Some(4), "f2e3").says("havanana").does_not_say("in the file");
}

/// Alice and Bob both blunder, and Bob resigns.
fn club_after_blunders() -> Club {
    let mut club = Club::new();
    club.start(ALICE, BOB, "d3-e3A c3-d3W c2-c3A-b3A");
    club.resign(BOB);
    club
}

#[test]
fn transcript_of_a_mistake_with_its_punishment_and_the_better_line() {
    let mut club = club_after_blunders();
    club.transcript();
    let review = club.run(ALICE, Command::Review(ReviewSubject::Latest));
    club.tap(review, &["Show (1)", "Next", "End", "better turn", "End", "Start", "Try it again"]);
    insta::assert_snapshot!(club.transcript());
}

#[test]
fn the_callers_own_turning_points_come_first() {
    let mut club = Club::new();
    club.start(ALICE, BOB, &random_game(Rules::Standard, 1).up_to(4).transcript());
    club.resign(BOB);
    for (caller, name) in [(ALICE, "Alice"), (BOB, "Bob")] {
        let review = club.run(caller, Command::Review(ReviewSubject::Latest));
        let first = club.press(caller, review.button("Show (1)")).text();
        assert!(first.lines().any(|line| line.starts_with("**(1)**") && line.contains(name)), "{first}");
    }
}

#[test]
fn a_shared_review_is_open_to_its_channel_alone() {
    let mut club = club_after_blunders();
    let review = club.run(ALICE, Command::Review(ReviewSubject::Latest));
    club.press(CAROL, review.button("Show (1)")).whispers("no longer kept");
    let shared = club.press(ALICE, review.button("Share"));
    assert_eq!(shared.public()[0].text(), format!("{}\n-# Shared by Alice", review.text()));
    assert_eq!(shared.pings(), []);
    club.press(CAROL, shared.button("Show (1)")).whispers("As played");

    let replay = club.press(CAROL, shared.button("Replay"));
    let posted = club.press(CAROL, replay.whispers("Alice vs Bob").button("Share"));
    assert!(posted.public().len() == 1 && posted.says("Shared by Carol").file().starts_with(b"GIF"));
    club.go_to_server(20);
    club.press(CAROL, shared.button("Show (1)")).whispers("no longer kept");
}

#[test]
fn a_private_game_is_not_shared_with_strangers() {
    let mut club = Club::new();
    club.go_to_group_chat();
    club.beat(ALICE, BOB);
    club.go_to_server(10);
    let review = club.run(ALICE, Command::Review(ReviewSubject::Game(GameId(1))));
    club.press(ALICE, review.button("Share")).whispers("played somewhere else");
    club.tap(review, &["Replay", "Share"]).whispers("played somewhere else");
}

#[test]
fn the_list_of_games_and_the_game_option_lead_to_any_review() {
    let mut club = Club::new();
    club.beat(ALICE, BOB);
    club.beat(CAROL, DAVE);
    club.start(ALICE, CAROL, "e2-e3A");
    let list = club.run(EVE, Command::Games(Some(user(ALICE))));
    assert_eq!(list.labels(), ["Review #1"]);
    club.press(EVE, list.button("Review #1")).whispers("Review: Alice vs Bob");

    let suggested = |club: &mut Club, caller, field, typed: &str| {
        club.send(caller, Input::Suggest(field, typed.into())).suggestions.join(" ")
    };
    assert_eq!(suggested(&mut club, ALICE, Field::GameToReview, ""), "1 2");
    assert_eq!(suggested(&mut club, ALICE, Field::GameToReview, "#2"), "2");
    assert_eq!(suggested(&mut club, ALICE, Field::GameToAnalyse, "car"), "2");
    assert_eq!(suggested(&mut club, EVE, Field::GameToVoid, ""), "3 2 1");
    assert_eq!(suggested(&mut club, ALICE, Field::GameToVoid, ""), "");
    club.go_to_dm(EVE);
    assert_eq!(suggested(&mut club, EVE, Field::GameToReview, "1"), "");
}

#[test]
fn a_replay_of_forty_turns_is_small_and_ends_on_the_last_position() {
    let mut game = (0..).map(|seed| random_game(Rules::Standard, seed)).find(|game| game.turns().len() >= 40).unwrap();
    game.truncate(40);
    let last = Scene { to_move: None, ..Scene::of_game(&game) };
    let steps: usize = game.turns().iter().map(|turn| turn.played().len()).sum();
    let gif = replay::gif(&Review::of(game.into()), Language::English).unwrap();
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
