use strum::VariantArray;

use super::{random_game, rows, slow};
use crate::rules::{Game, Position, Rules, Stones};

fn check_perft(wanted: impl Fn(u64) -> bool) {
    let velas = rows(include_str!("../../../tests/data/vela-perft.tsv")).map(|row| [vec!["vela"], row].concat());
    for row in rows(include_str!("../../../tests/data/perft.tsv")).chain(velas) {
        let [rules, fen, counts, ..] = row[..] else { panic!("a short row: {row:?}") };
        let position = Position::parse(rules.parse().unwrap(), fen).unwrap();
        for (depth, count) in (1..).zip(counts.split(' ')) {
            let leaves = count.parse().unwrap();
            if wanted(leaves) {
                assert_eq!(position.perft(depth), leaves, "{fen} at depth {depth}");
            }
        }
    }
}

#[test]
fn perft_counts_hold() {
    check_perft(|leaves| leaves < 10_000_000);
}

#[test]
#[ignore = "slow"]
fn the_deepest_perft_counts_hold() {
    check_perft(|leaves| leaves >= 10_000_000);
}

#[test]
fn sample_positions_have_the_listed_turns() {
    for row in rows(include_str!("../../../tests/data/turns.tsv")) {
        let [rules, fen, listed, sample_turn, fen_after, ..] = row[..] else { panic!("a short row: {row:?}") };
        let position = Position::parse(rules.parse().unwrap(), fen).unwrap();
        let mut turns: Vec<_> = position.turns().iter().map(|(turn, _)| turn.to_string()).collect();
        turns.sort();
        assert_eq!(turns.join(" "), listed, "{fen}");

        let mut game = Game::new(position);
        game.play_text(sample_turn).unwrap();
        assert_eq!(game.position().to_string(), fen_after);
    }
}

fn sample_positions() -> Vec<Position> {
    let mut positions = Vec::new();
    for &rules in Rules::VARIANTS {
        for seed in 0..40 {
            positions.extend(random_game(rules, seed).turns().iter().map(|chain| *chain.start()));
        }
    }
    positions
}

#[test]
fn both_generators_agree_with_a_slow_one() {
    for position in sample_positions() {
        let expected = slow::turns(&position);
        let mut routes: Vec<_> = position.turns().iter().map(|(turn, next)| (turn.to_string(), *next)).collect();
        routes.sort();
        assert_eq!(routes, expected, "{position}");

        let mut expected: Vec<_> = expected.into_iter().map(|(_, next)| next).collect();
        let mut effects = Vec::new();
        position.stones().each_turn(position.turn_rules(), &mut |next| effects.push(next));
        expected.sort();
        effects.sort();
        assert_eq!(effects, expected, "{position}");
    }
}

#[test]
fn mirroring_commutes_with_generation() {
    for position in sample_positions() {
        let rules = position.rules();
        for (image, stones) in position.stones().images(rules).into_iter().enumerate() {
            let mut mirrored: Vec<Stones> = position.effects().iter().map(|next| next.images(rules)[image]).collect();
            mirrored.sort();
            assert_eq!(Position { stones, ..position }.effects(), mirrored, "{position}");
        }
    }
}

#[test]
fn turn_lists_have_no_small_bound() {
    let crowded = "BWBBB1BBB/B1WBBB1BB/1B3B2B/W1B3B2/BWBBB1BBB w";
    let position = Position::parse(Rules::Standard, crowded).unwrap();
    assert_eq!(position.perft(1), 15_898);
    assert_eq!(position.turns().len(), 15_898);
}
