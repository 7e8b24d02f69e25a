//! Tests of the rules, and helpers that other modules' tests share.

mod generators;
mod notation;
mod play;
mod properties;
mod records;
mod slow;
mod strategies;

pub(crate) use self::strategies::{assert_reaches_both_outcomes, config, damaged, games, position_texts};
use super::{Game, Position, Rules};

/// The rows of a tab-separated file, comments left out.
pub fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// A position drawn rank by rank with `W`, `B` and dots, the lighter side to move in mid-game.
pub fn diagram(rules: Rules, drawing: &str) -> Position {
    let ranks: Vec<_> = drawing.trim().lines().map(|rank| rank.replace(' ', "").replace('.', "1")).collect();
    Position::parse(rules, &format!("{} w 0 10", ranks.join("/"))).unwrap()
}

pub fn game_after(rules: Rules, transcript: &str) -> Game {
    Game::restore(Position::start(rules), transcript, "").unwrap()
}

/// A whole game of random turns.
pub fn random_game(rules: Rules, seed: u64) -> Game {
    let mut rng = fastrand::Rng::with_seed(seed);
    let mut game = Game::new(Position::start(rules));
    while game.play_random(&mut rng).is_ok() {}
    game
}
