//! The opening book: for each early `standard` position, the turns that a deep search found sound.

use std::collections::HashMap;
use std::sync::LazyLock;

use crate::rules::{Game, Position, Rules, Stones};

/// Each line is the turns played so far, a colon, and the sound replies.
const BOOK_TEXT: &str = include_str!("../../assets/book.txt");

static BOOK: LazyLock<HashMap<Stones, Vec<Stones>>> = LazyLock::new(|| {
    let mut book = HashMap::new();
    for (played, replies) in BOOK_TEXT.lines().filter_map(|line| line.split_once(':')) {
        let effects = replies.split_whitespace().map(|reply| stones_after(&format!("{played} {reply}")));
        book.insert(stones_after(played), effects.collect());
    }
    book
});

/// The effect of one of the sound turns, if the position is in the book.
pub fn choose(position: &Position, rng: &mut fastrand::Rng) -> Option<Stones> {
    rng.choice(sound_turns(position)).copied()
}

/// Their effects. There are none outside the book.
pub fn sound_turns(position: &Position) -> &'static [Stones] {
    let replies = BOOK.get(&position.stones()).filter(|_| position.rules() == Rules::Standard);
    replies.map_or(&[], Vec::as_slice)
}

fn stones_after(transcript: &str) -> Stones {
    let game = Game::restore(Position::start(Rules::Standard), transcript, "");
    game.expect("the book holds legal turns").position().stones()
}
