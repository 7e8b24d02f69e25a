use super::harness::*;
use crate::app::protocol::Command;
use crate::model::{Leaderboard, Puzzle, Seconds, Theme};
use crate::rules::Turn;

/// Lets days pass until Alice's daily puzzle is of the wanted kind.
fn open_where(club: &mut Club, is_wanted: impl Fn(&Puzzle) -> bool) -> (Seen, &'static Puzzle) {
    let next_days = |_| {
        club.set_time(club.now() + Seconds::days(1));
        Some(club.open_puzzle(ALICE)).filter(|(_, puzzle)| is_wanted(puzzle))
    };
    (0..300).find_map(next_days).unwrap()
}

/// A turn that does not even begin as the solution's turn of that index does.
fn wrong_turn(puzzle: &Puzzle, index: usize) -> Turn {
    let right = &puzzle.solution()[index];
    let stone = right.played()[0].step.from.to_string();
    let mut turns = right.start().turns().into_iter().map(|(turn, _)| turn);
    turns.find(|turn| !turn.to_string().starts_with(&stone)).unwrap()
}

fn shown_rating(board: &Seen) -> u32 {
    board.text().lines().next().unwrap().rsplit(' ').next().unwrap().parse().unwrap()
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
fn razana_answers_each_right_turn_until_the_gain_shows() {
    let mut club = Club::new();
    let (_, puzzle) = open_where(&mut club, |puzzle| puzzle.line.turns().len() == 5);
    for pair in puzzle.line.turns().chunks_exact(2) {
        let board = club.type_move(ALICE, &format!("{} stop", pair[0].turn()));
        assert_eq!(board.whispers(&format!("answers `{}`", pair[1].turn())).scene().stones, pair[1].end().by_side());
        club.table(ALICE, Leaderboard::Puzzles).says("Nobody");
    }
    let solved = club.type_move(ALICE, &format!("{} stop", puzzle.line.turns()[4].turn()));
    assert_eq!(solved.whispers("✅ Solved").scene().stones, puzzle.line.position().by_side());
    assert_eq!(club.tap(solved, &["Start"]).scene().trail, puzzle.line.turns()[0].played()[..1]);
}

#[test]
fn a_wrong_answer_is_refuted_on_the_board_and_only_the_first_costs_rating() {
    let mut club = Club::new();
    let (_, puzzle) = open_where(&mut club, |puzzle| puzzle.theme == Theme::Bait);
    let wrong = format!("{} stop", wrong_turn(puzzle, 0));
    club.type_move(ALICE, "a1a5").whispers("❌");
    club.table(ALICE, Leaderboard::Puzzles).says("Nobody");

    let refuted = club.type_move(ALICE, &wrong);
    let reply = refuted.whispers("fails").scene().trail[0].step;
    refuted.says(&format!("Razana answers `{reply}"));
    assert_eq!(club.tap(refuted, &["End", "Try again"]).scene().stones, puzzle.line.start().by_side());
    let after_one = club.table(ALICE, Leaderboard::Puzzles).says("Alice").text();
    club.type_move(ALICE, &wrong);
    club.solve_puzzle(ALICE).says("Solved");
    assert_eq!(club.table(ALICE, Leaderboard::Puzzles).text(), after_one);
}

#[test]
fn a_chain_that_stops_short_or_goes_too_far_is_a_near_miss() {
    let mut club = Club::new();
    let (_, puzzle) = open_where(&mut club, |puzzle| puzzle.theme == Theme::LongChain);
    club.type_move(ALICE, &format!("{} stop", puzzle.solution()[0].played()[0].step)).whispers("near miss");
    club.table(ALICE, Leaderboard::Puzzles).says("Nobody");

    let (_, puzzle) = open_where(&mut club, |puzzle| puzzle.theme == Theme::StopEarly);
    let right = &puzzle.solution()[0];
    let too_far = right.with(right.slides()[0].steps()[0]);
    club.type_move(ALICE, &format!("{} stop", too_far.turn())).whispers("near miss").says("goes astray");
    club.table(ALICE, Leaderboard::Puzzles).says("Alice");
}

#[test]
fn a_last_turn_that_gains_as_much_solves_it_too() {
    let equal_of = |puzzle: &Puzzle| {
        let last = puzzle.line.turns().last().filter(|_| puzzle.line.turns().len() > 1)?;
        let wanted = last.end().stones();
        let is_equal = |(_, effect): &(Turn, _)| {
            let after = last.start().after(*effect);
            *effect != wanted && after.stones().mover.len() < wanted.mover.len().max(1)
        };
        last.start().turns().into_iter().find(is_equal)
    };
    let mut club = Club::new();
    let (_, puzzle) = open_where(&mut club, |puzzle| puzzle.line.is_won_by_starter() && equal_of(puzzle).is_some());
    let (earlier, _) = puzzle.solution().split_at(puzzle.solution().len() - 1);
    for turn in earlier.iter().step_by(2) {
        club.type_move(ALICE, &format!("{} stop", turn.turn()));
    }
    club.type_move(ALICE, &format!("{} stop", equal_of(puzzle).unwrap().0)).whispers("Solved");
}

#[test]
fn a_hint_gives_the_idea_for_nothing_and_the_stone_at_a_stated_cost() {
    let mut club = Club::new();
    let (_, puzzle) = open_where(&mut club, |puzzle| puzzle.theme == Theme::DoubleThreat);
    let idea = club.run(ALICE, Command::Hint);
    club.table(ALICE, Leaderboard::Puzzles).says("Nobody");
    let stone = club.press(ALICE, idea.whispers("threaten two captures").button("counts as a miss"));
    stone.whispers(&format!("stone on `{}`", puzzle.solution()[0].played()[0].step.from));
    assert_eq!(club.dump("SELECT 1 FROM attempts WHERE NOT solved").len(), 1);
}

#[test]
fn a_bots_own_solvers_move_a_puzzles_rating_both_ways() {
    let mut club = Club::new();
    let (board, puzzle) = open_where(&mut club, |puzzle| puzzle.rating > 1200);
    assert_eq!(shown_rating(&board), puzzle.rating);
    club.press(ALICE, board.button("solution"));
    let after_a_miss = shown_rating(&club.open_puzzle(BOB).0);
    club.solve_puzzle(BOB);
    let after_a_solve = shown_rating(&club.open_puzzle(CAROL).0);
    assert!(puzzle.rating < after_a_miss && after_a_solve < after_a_miss, "{after_a_miss} {after_a_solve}");
}

#[test]
fn no_retired_puzzle_is_set_and_none_comes_twice() {
    let mut club = Club::new();
    let mut seen = Vec::new();
    for _ in 0..30 {
        let (board, puzzle) = club.open_puzzle(ALICE);
        assert!(!puzzle.is_retired && !seen.contains(&puzzle));
        seen.push(puzzle);
        club.press(ALICE, board.button("solution"));
    }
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
    club.type_move(ALICE, &format!("{} stop", daily.solution()[0].turn())).whispers("no game");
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
