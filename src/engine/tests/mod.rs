mod lines;
mod verdicts;

use std::collections::HashSet;
use std::sync::Arc;

use proptest::prelude::*;
use strum::VariantArray;

use super::{Engine, Limits, SearchRequest};
use crate::endgames::TableValue;
use crate::endgames::tests::FIVE_STONES;
use crate::model::Level;
use crate::rules::tests::{config, damaged, diagram, position_texts, rows};
use crate::rules::{Game, Position, Rules, Side, Stones};

fn small_engine() -> Engine {
    Engine::new(Arc::default()).with_small_hash()
}

fn play_out(mut game: Game, mut choose: impl FnMut(&Game) -> Option<Stones>) -> Game {
    while game.outcome().is_none() {
        game.play_effect(choose(&game).unwrap()).unwrap();
    }
    game
}

/// How many of 100 games a player who always takes the most stones wins against a level.
fn greedy_wins(level: i64) -> usize {
    let level = Level::try_from(level).unwrap();
    let mut engine = small_engine();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut wins = 0;
    for greedy in Side::BOTH.repeat(50) {
        let game = play_out(Game::new(Position::start(Rules::Standard)), |game| {
            if game.position().side_to_move() == greedy {
                greediest(game.position(), &mut rng)
            } else {
                engine.play(game, level, Limits::default(), &mut rng)
            }
        });
        if game.outcome().unwrap().winner == Some(greedy) {
            wins += 1;
        }
    }
    wins
}

/// Any one of the turns that take the most stones.
fn greediest(position: &Position, rng: &mut fastrand::Rng) -> Option<Stones> {
    position.effects().into_iter().min_by_key(|effect| {
        let tie_break = rng.u32(..);
        (effect.mover.len(), tie_break)
    })
}

#[test]
fn a_greedy_player_usually_beats_level_one_and_rarely_level_four() {
    let wins = [greedy_wins(1), greedy_wins(4)];
    println!("the greedy player won {wins:?} of 100");
    assert!(wins[0] > 55 && wins[1] < 5, "{wins:?}");
}

#[test]
fn she_beats_a_random_player_under_every_rule_set() {
    let mut engine = small_engine();
    let mut rng = fastrand::Rng::with_seed(1);
    for &rules in Rules::VARIANTS {
        let game = play_out(Game::new(Position::start(rules)), |game| match game.position().side_to_move() {
            Side::Light => engine.search(&SearchRequest::best(game, Limits::nodes(5_000))).map(|result| result.best()),
            Side::Dark => rng.choice(game.position().effects()),
        });
        assert_eq!(game.outcome().unwrap().winner, Some(Side::Light), "{rules}: {}", game.transcript());
    }
}

#[test]
fn search_alone_finds_a_win_by_zugzwang_on_any_number_of_threads() {
    let board = "
        B . . . . . . . .
        . . . . . . . . .
        . . . . . . . . .
        . . . . W . . . .
        . . . . . . . . .";
    let game = Game::new(diagram(Rules::Standard, board));
    for threads in [1, 3] {
        let mut engine = small_engine();
        engine.set_threads(threads);
        let result = engine.search(&SearchRequest::best(&game, Limits::nodes(50_000))).unwrap();
        assert_eq!(game.position().route_to(result.best()).unwrap().to_string(), "e2-d2");
        assert!(result.score().is_decisive() && result.score().0 > 0);
    }
}

#[test]
fn with_the_tables_she_wins_every_won_ending_and_holds_every_drawn_one() {
    let mut engine = Engine::new(FIVE_STONES.clone());
    let mut rng = fastrand::Rng::with_seed(1);
    for row in rows(include_str!("../../../tests/data/endgames.tsv")) {
        let position = Position::parse(Rules::Standard, row[0]).unwrap();
        let winner = match FIVE_STONES.probe(Rules::Standard, position.stones()) {
            None => continue,
            Some(TableValue::Win { .. }) => Some(Side::Light),
            Some(TableValue::Draw) => None,
            Some(TableValue::Loss { .. }) => Some(Side::Dark),
        };
        let game = play_out(Game::new(position), |game| {
            engine.play_reporting(game, Level::FULL.into(), Limits::nodes(1), &mut rng, |_| {})
        });
        assert_eq!(game.outcome().unwrap().winner, winner, "{position}");
    }
}

#[test]
fn the_line_of_a_won_ending_runs_to_the_end_of_the_game() {
    let mut engine = Engine::new(FIVE_STONES.clone());
    let mut longest = 0;
    for row in rows(include_str!("../../../tests/data/endgames.tsv")) {
        let mut game = Game::new(Position::parse(Rules::Standard, row[0]).unwrap());
        let winner = match engine.table_value(game.position()) {
            Some(TableValue::Win { .. }) => Side::Light,
            Some(TableValue::Loss { .. }) if game.outcome().is_none() => Side::Dark,
            _ => continue,
        };
        let result = engine.analyse(&SearchRequest::best(&game, Limits::default()), |_| {}).unwrap();
        for &effect in &result.lines[0].effects {
            game.play_effect(effect).unwrap();
        }
        assert_eq!(game.outcome().unwrap().winner, Some(winner), "{}", row[0]);
        longest = longest.max(game.turns().len());
    }
    assert!(longest > 20, "{longest}");
}

#[test]
fn in_a_level_ending_the_lower_levels_play_on_and_do_not_repeat() {
    let start = Position::parse(Rules::Standard, "BB7/B8/9/8W/7WW w 0 30").unwrap();
    let game = Game::restore(start, "h1-g1 b5-c5 g1-h1 c5-b5", "").unwrap();
    let repeat = game.turns()[0].end().stones();
    let mut engine = small_engine();
    let mut rng = fastrand::Rng::with_seed(1);
    for level in (1..=4).map(|level| Level::try_from(level).unwrap()) {
        assert!((0..30).all(|_| engine.play(&game, level, Limits::default(), &mut rng) != Some(repeat)));
    }
}

#[test]
fn several_lines_are_whole_legal_different_and_in_order() {
    let game = Game::new(Position::start(Rules::Standard));
    let limits = Limits { depth: Some(6), ..Limits::default() };
    let result = small_engine().search(&SearchRequest { lines: 9, ..SearchRequest::best(&game, limits) }).unwrap();
    let firsts: HashSet<_> = result.lines.iter().map(|line| line.first()).collect();
    assert_eq!((result.lines.len(), firsts.len()), (5, 5));
    assert!(result.lines.is_sorted_by(|better, worse| better.score >= worse.score));
    for line in &result.lines {
        assert!(line.effects.len() >= 4 && line.turns(game.position()).count() == line.effects.len(), "{line:?}");
    }
}

#[test]
fn at_full_strength_she_varies_her_first_turn_among_those_that_the_book_calls_level() {
    let game = Game::new(Position::start(Rules::Standard));
    let mut engine = small_engine();
    let mut rng = fastrand::Rng::with_seed(1);
    let mut first_turn = || engine.play(&game, Level::FULL, Limits::default(), &mut rng).unwrap();
    let chosen: HashSet<_> = (0..20).map(|_| game.position().route_to(first_turn()).unwrap().to_string()).collect();
    assert_eq!(chosen, ["f2-e3A", "d3-e3A", "d2-e3A"].map(String::from).into());
}

#[test]
fn she_does_not_play_the_same_game_twice() {
    let mut engine = small_engine();
    let mut opponent = small_engine();
    let mut transcripts = HashSet::new();
    for seed in 0..10 {
        let mut rng = fastrand::Rng::with_seed(seed);
        opponent.clear();
        let game = play_out(Game::new(Position::start(Rules::Standard)), |game| {
            match game.position().side_to_move() {
                // A player who repeats the same reply to the same position.
                Side::Light => {
                    opponent.search(&SearchRequest::best(game, Limits::nodes(2_000))).map(|result| result.best())
                }
                Side::Dark => engine.play_reporting(game, Level::FULL.into(), Limits::nodes(5_000), &mut rng, |_| {}),
            }
        });
        transcripts.insert(game.transcript());
    }
    assert!(transcripts.len() >= 8);
}

proptest! {
    #![proptest_config(config(500))]

    #[test]
    fn a_search_finds_a_turn_unless_the_game_is_over(text in damaged(position_texts())) {
        if let Ok(position) = Position::parse_any(&text) {
            let game = Game::new(position);
            match small_engine().search(&SearchRequest::best(&game, Limits::nodes(1))) {
                Some(result) => prop_assert!(position.effects().contains(&result.best())),
                None => prop_assert!(game.outcome().is_some()),
            }
        }
    }
}
