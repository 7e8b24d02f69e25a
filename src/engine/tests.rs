use strum::VariantArray;

use super::{Engine, Limits};
use crate::rules::{Game, Position, Rules, Side};

#[test]
fn she_beats_a_random_player_under_every_rule_set() {
    let (mut engine, mut rng) = (Engine::new(), fastrand::Rng::with_seed(1));
    for &rules in Rules::VARIANTS {
        let mut game = Game::new(Position::start(rules));
        while game.outcome().is_none() {
            let next = match game.position().side_to_move() {
                Side::Light => engine.search(&game, Limits::nodes(20_000)),
                Side::Dark => rng.choice(game.position().effects()),
            };
            game.play_effect(next.unwrap()).unwrap();
        }
        assert_eq!(
            game.outcome().unwrap().winner,
            Some(Side::Light),
            "{rules}: {}",
            game.transcript()
        );
    }
}
