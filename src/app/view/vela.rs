//! Where a vela stands.

use crate::rules::{Chain, GIVERS_LAST_STONES, Game, Side};
use crate::text::{Phrase, Value, say};

/// How much is left to give or, until each side has seen it on their own turn, that the giving is over.
pub fn progress(game: &Game, giver: Value) -> Option<Phrase> {
    let position = game.position();
    if let Some(left) = position.left_to_give() {
        let number = position.move_number() + left - u32::from(position.side_to_move() == Side::Light);
        return Some(say!("vela-giving", giver = giver, left = left, number = number));
    }
    let ends_the_giving = |turn: &&Chain| turn.start().vela_role().is_some();
    let last_taking = game.turns().iter().rev().take(2).find(ends_the_giving)?;
    Some(say!("vela-fight", giver = giver, kept = GIVERS_LAST_STONES, number = last_taking.start().move_number()))
}
