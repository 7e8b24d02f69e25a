//! The opening book: for each early position, the turns that a deep search found sound.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Game, Position, Rules, Stones};

/// Each line is the turns played so far, a colon, and the sound replies.
static BOOK: LazyLock<HashMap<Stones, Vec<Stones>>> = LazyLock::new(|| {
    let after = |transcript: &str| {
        let game = Game::restore(Position::start(Rules::Standard), transcript, "");
        game.expect("the book holds legal turns").position().stones()
    };
    let lines = include_str!("../../assets/book.txt").lines().filter_map(|line| line.split_once(':'));
    let replies = |played: &str, replies: &str| {
        replies.split_whitespace().map(|reply| after(&format!("{played} {reply}"))).collect()
    };
    lines.map(|(played, sound)| (after(played), replies(played, sound))).collect()
});

pub fn choose(position: &Position, rng: &mut fastrand::Rng) -> Option<Stones> {
    let replies = BOOK.get(&position.stones()).filter(|_| position.rules() == Rules::Standard)?;
    rng.choice(replies).copied()
}
