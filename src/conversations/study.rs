use std::collections::HashSet;

use super::harness::*;
use crate::app::protocol::{Command, Field, Input};
use crate::model::{Leaderboard, Level, Puzzle, Seconds, Theme};

#[test]
fn a_move_reaches_the_board_that_it_fits_and_asks_if_it_fits_two() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    club.run(ALICE, Command::Learn);
    assert_eq!(club.send(ALICE, Input::Suggest(Field::Move, "d3".into())).suggestions.len(), 2 + 4);
    club.type_move(ALICE, "d3d4").whispers("to your right");
    let question = club.type_move(ALICE, "d3e3");
    club.press(ALICE, question.whispers("two boards").button("lesson")).whispers("✅");
    assert!(club.game().play.game.turns().is_empty());
    club.run(ALICE, Command::Learn);
    assert_eq!(club.type_move(ALICE, "e2e3").pings(), [BOB]);
}

#[test]
fn the_collection_is_large_varied_and_free_of_repeats() {
    let all = Puzzle::all();
    let positions: HashSet<_> = all.iter().map(|puzzle| puzzle.line.start().stones()).collect();
    let biggest = all.iter().filter(|puzzle| puzzle.theme == Theme::BiggestCapture).count();
    assert!(all.len() >= 1000 && positions.len() == all.len() && 3 * biggest < all.len());
}

#[test]
fn the_daily_puzzle_is_shared_private_and_keeps_a_streak() {
    let mut club = Club::new();
    assert_eq!(club.open_puzzle(ALICE).1, club.open_puzzle(BOB).1);
    for (days_later, streak) in [(0, 1), (1, 2), (2, 1)] {
        club.set_time(club.now() + Seconds::days(days_later));
        club.solve_puzzle(ALICE).whispers("Puzzle of the day").says(&format!("streak: **{streak}**"));
    }
    assert!(!club.solve_puzzle(ALICE).says("Solved").text().contains("of the day"));
    club.table(BOB, Leaderboard::Puzzles).says("Alice");
}

#[test]
fn only_a_first_wrong_answer_costs_rating() {
    let mut club = Club::new();
    let (_, puzzle) = club.open_puzzle(ALICE);
    let first_step = puzzle.solution().played()[0].step.to_string();
    let (wrong, _) =
        puzzle.line.start().turns().into_iter().find(|(turn, _)| !turn.to_string().starts_with(&first_step)).unwrap();
    club.type_move(ALICE, "a1a5").whispers("❌");
    club.table(ALICE, Leaderboard::Puzzles).says("Nobody");
    club.type_move(ALICE, &format!("{wrong} stop")).whispers("not it");
    let after_one = club.table(ALICE, Leaderboard::Puzzles).says("Alice").text();
    club.type_move(ALICE, &format!("{wrong} stop"));
    club.solve_puzzle(ALICE).says("Solved");
    assert_eq!(club.table(ALICE, Leaderboard::Puzzles).text(), after_one);
}

#[test]
fn a_shorter_form_of_the_chain_is_no_failure() {
    let mut club = Club::new();
    let next_days_chain = |_| {
        club.set_time(club.now() + Seconds::days(1));
        Some(club.open_puzzle(ALICE).1.solution()).filter(|solution| solution.played().len() > 1)
    };
    let solution = (0..100).find_map(next_days_chain).unwrap();
    club.type_move(ALICE, &format!("{} stop", solution.played()[0].step)).whispers("go further");
    club.table(ALICE, Leaderboard::Puzzles).says("Nobody");
    club.type_move(ALICE, &format!("{} stop", solution.turn())).whispers("Solved");
}

#[test]
fn a_hint_gives_the_stone_and_then_the_turn_with_a_reason() {
    let mut club = Club::with_endgames();
    club.against_razana(Level::FIRST, "B8/9/9/4W4/9 w 0 20");
    let stone = club.confirm(ALICE, Command::Hint);
    let more = stone.whispers("`e2`").button("Show the turn");
    assert!(!stone.text().contains("d2"));
    club.press(ALICE, more.clone()).whispers("Play `e2-d2`").says("wins by force");
    club.win_against_razana();
    club.press(ALICE, more).whispers("is over");
    club.table(ALICE, Leaderboard::Razana).says("Nobody");
}

#[test]
fn a_hint_counts_the_exchange_and_is_refused_in_rated_games() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "e2-e3A");
    club.run(BOB, Command::Hint).whispers("no hints in rated games");
    club.rated = Some(false);
    club.start(CAROL, DAVE, "e2-e3A");
    club.run(CAROL, Command::Hint).whispers("not your turn");
    club.type_move(DAVE, "f4e5");
    club.run(DAVE, Command::Hint).whispers("Play `f4-e5W").says("It takes");
}

#[test]
fn a_move_that_is_sent_to_the_game_closes_the_question() {
    let mut club = Club::new();
    club.start(ALICE, BOB, "");
    club.run(ALICE, Command::Learn);
    let in_game = club.type_move(ALICE, "d3e3").button("My game");
    club.press(ALICE, in_game.clone()).says("captures both ways");
    club.assert_closed(&in_game, "Played in your game");
}

#[test]
fn the_lesson_follows_the_person() {
    let mut club = Club::new();
    let first = club.run(ALICE, Command::Learn);
    club.tap(first, &["e3"]);
    club.go_to_dm(ALICE);
    club.run(ALICE, Command::Learn).says("2/10");
    club.type_move(ALICE, "e3f4").says("✅");
    club.go_to_server(20);
    club.run(ALICE, Command::Learn).says("3/10");
}

#[test]
fn a_person_has_one_try_at_the_daily_puzzle_wherever_they_are() {
    let mut club = Club::new();
    let (board, daily) = club.open_puzzle(ALICE);
    club.go_to_server(20);
    let (same_board, _) = club.open_puzzle(ALICE);
    club.go_to_server(10);
    club.press(ALICE, board.button("solution")).says("The solution is");
    let table = club.table(BOB, Leaderboard::Puzzles).text();

    club.go_to_server(20);
    club.press(ALICE, same_board.button("solution")).whispers("is over");
    club.type_move(ALICE, &format!("{} stop", daily.solution().turn())).whispers("no game");
    club.open_puzzle(ALICE).0.does_not_say("of the day");
    club.table(BOB, Leaderboard::Puzzles).says("Nobody");
    club.go_to_server(10);
    assert_eq!(club.table(BOB, Leaderboard::Puzzles).text(), table);
}

#[test]
fn the_streak_and_the_puzzle_rating_follow_the_person() {
    let mut club = Club::new();
    for (day, server) in [10, 20, 10].into_iter().enumerate() {
        club.go_to_server(server);
        club.solve_puzzle(ALICE).says(&format!("streak: **{}**", day + 1));
        club.set_time(club.now() + Seconds::days(1));
    }
    let table = club.table(BOB, Leaderboard::Puzzles).says("Alice").text();
    club.go_to_server(20);
    assert_eq!(club.table(BOB, Leaderboard::Puzzles).text(), table);
}
