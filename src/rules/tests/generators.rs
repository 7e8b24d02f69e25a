use strum::VariantArray;

use super::{random_game, rows, slow};
use crate::rules::{Game, Position, Rules, Stones};

fn check_perft(wanted: impl Fn(u64) -> bool) {
    for row in rows(include_str!("../../../tests/data/perft.tsv")) {
        let position = Position::parse(row[0].parse().unwrap(), row[1]).unwrap();
        for (depth, leaves) in (1..).zip(row[2].split(' ').map(|count| count.parse().unwrap())) {
            if wanted(leaves) {
                assert_eq!(position.perft(depth), leaves, "{} at depth {depth}", row[1]);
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
        let position = Position::parse(row[0].parse().unwrap(), row[1]).unwrap();
        let mut turns: Vec<_> = position.turns().iter().map(|(turn, _)| turn.to_string()).collect();
        turns.sort();
        assert_eq!(turns.join(" "), row[2], "{}", row[1]);

        let mut game = Game::new(position);
        game.play_text(row[3]).unwrap();
        assert_eq!(game.position().to_string(), row[4]);
    }
}

fn sample_positions() -> Vec<Position> {
    let games = Rules::VARIANTS.iter().flat_map(|&rules| (0..40).map(move |seed| random_game(rules, seed)));
    games.flat_map(|game| game.turns().iter().map(|chain| *chain.start()).collect::<Vec<_>>()).collect()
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
        position.stones().each_turn(position.rules(), position.allows_chains(), &mut |next| effects.push(next));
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
    assert_eq!((position.perft(1), position.turns().len()), (15_898, 15_898));
}
