//! No advice is given on where a live rated game stands.

use super::harness::*;
use crate::app::protocol::{AnalysisOptions, Command};
use crate::engine::book::Book;
use crate::model::{GameId, Level};
use crate::rules::tests::random_game;
use crate::rules::{Game, Position, Rules, Turn};

const NO_ADVICE: &str = "gives no advice";

/// Alice and Bob's rated game has left the book, and Alice is to move.
fn club_with_a_rated_game() -> (Club, Game) {
    let game = random_game(Rules::Standard, 1).up_to(6);
    assert!(Book::shipped().page(game.position()).is_none() && game.outcome().is_none());
    let mut club = Club::new();
    club.start(ALICE, BOB, &game.transcript());
    (club, game)
}

/// The position, its three mirror images, and each of those with the colours swapped.
fn images(game: &Game) -> Vec<String> {
    let text = game.position().to_string();
    let board = text.split(' ').next().unwrap();
    let upside_down = board.rsplit('/').collect::<Vec<_>>().join("/");
    let backwards = |board: &str| board.chars().rev().collect::<String>();
    let boards = [board.into(), backwards(board), backwards(&upside_down), upside_down];
    let swapped = |board: &str| board.replace('W', "x").replace('B', "W").replace('x', "B");
    boards.iter().flat_map(|board| [format!("{board} w"), format!("{} b", swapped(board))]).collect()
}

#[test]
fn no_image_of_the_position_gets_advice_anywhere_until_the_game_is_over() {
    let (mut club, game) = club_with_a_rated_game();
    let of_the_game = AnalysisOptions { game: Some(GameId(1)), ..AnalysisOptions::default() };
    club.run(CAROL, Command::Analyse(of_the_game)).whispers("still going");
    club.go_to_dm(CAROL);
    for image in images(&game) {
        let options = AnalysisOptions { position: Some(image.clone()), ..AnalysisOptions::default() };
        let board = club.run(CAROL, Command::Analyse(options));
        assert!(!board.says(NO_ADVICE).text().contains('%') && !board.labels().concat().contains("Line"));
        let (turn, _) = Position::parse_any(&image).unwrap().turns().remove(0);
        club.review_file(CAROL, format!("[Position \"{image}\"] {turn}")).whispers("still going");
    }
    club.go_to_server(10);
    club.resign(BOB);
    club.analyse(Some(&images(&game)[2]), None).says("best turns");
}

#[test]
fn nor_does_a_turn_tried_from_it_or_a_line_that_runs_through_it() {
    let (mut club, game) = club_with_a_rated_game();
    let mut further = game.clone();
    for turns in 1..=3 {
        further.play_random(&mut fastrand::Rng::with_seed(turns)).unwrap();
        club.analyse(None, Some(&further.transcript())).says(NO_ADVICE);
    }
    club.analyse(Some(&further.turns()[6].end().to_string()), None).says(NO_ADVICE);

    // Razana's best line from the turn before leads to the position of another rated game.
    let before = club.analyse(None, Some(&game.up_to(3).transcript()));
    let line_of = |board: &Seen| board.text().split("**(1)").nth(1).unwrap().split('`').nth(1).unwrap().to_owned();
    let line = line_of(&before);
    let (best, _) = line.split_once(' ').unwrap();
    club.start(CAROL, DAVE, &format!("{} {best}", game.up_to(3).transcript()));
    assert_eq!(line_of(&club.analyse(None, Some(&game.up_to(3).transcript()))), best);
}

#[test]
fn nor_is_it_had_by_a_hint_or_by_playing_razana_from_there() {
    let game = random_game(Rules::Standard, 1).up_to(6);
    let mut club = Club::new();
    let board = club.analyse(Some(&game.position().to_string()), None);
    let offer = club.tap(board, &["Play from here"]);
    club.start(ALICE, BOB, &game.transcript());
    club.press(CAROL, offer.button("level 6")).whispers(NO_ADVICE);
    club.go_to_dm(ALICE);
    club.against_razana(Level::FULL, &images(&game)[2]);
    club.run(ALICE, Command::Hint).whispers(NO_ADVICE);
}

#[test]
fn an_opening_is_withheld_only_near_its_game_and_the_start_never() {
    let mut club = Club::new();
    club.start(CAROL, DAVE, "");
    club.analyse(None, None).says("best turns");
    club.type_move(CAROL, "e2-e3");
    club.analyse(None, Some("e2-e3A")).says(NO_ADVICE);
    club.go_to_server(20);
    club.analyse(None, Some("e2-e3A")).says("best turns");
    club.start(ALICE, BOB, "e2-e3A");
    club.go_to_dm(ALICE);
    club.analyse(None, Some("e2-e3A")).says(NO_ADVICE);
}

#[test]
fn nor_from_the_turn_before_it() {
    let mut club = Club::new();
    let before = random_game(Rules::Standard, 1).up_to(6).position().to_string();
    club.against_razana(Level::FULL, &before);
    let stone = club.confirm(ALICE, Command::Hint);
    let best = club.tap(stone, &["Show the turn"]).scene().trail.iter().map(|played| played.step).collect::<Turn>();
    let play_from_here = club.analyse(Some(&before), None).button("Play from here");
    club.go_to_server(20);
    club.start(CAROL, DAVE, &format!("{} {best}", random_game(Rules::Standard, 1).up_to(6).transcript()));

    club.go_to_server(10);
    club.run(ALICE, Command::Hint).whispers(NO_ADVICE);
    let razana = club.press(BOB, play_from_here).button("level 6");
    club.press(BOB, razana).whispers(NO_ADVICE);
}

#[test]
fn a_strangers_game_that_shares_an_opening_withholds_nothing() {
    let mut club = Club::new();
    club.start(CAROL, DAVE, "d3-e3A c3-d3A c2-c3A");
    club.go_to_server(20);
    club.rated = Some(false);
    club.start(ALICE, BOB, "d3-e3A c3-d3A c2-c3A");
    club.run(BOB, Command::Hint).whispers("Look at your stone");
}
