//! In an ending that the tables call drawn, the turn that gives the opponent most room to err.

use crate::endgames::{Endgames, Verdict};
use crate::rules::{Game, Rules, Stones};

/// How many of her own turns she looks ahead.
const DEPTH: u32 = 2;
/// A mistake that takes this many turns to be punished looks as good as a sound turn.
const HORIZON: f32 = 12.0;

/// Gives nothing unless the position is a draw in the tables.
pub fn best(endgames: &Endgames, game: &Game) -> Option<Stones> {
    let position = game.position();
    endgames.probe(position.rules(), position.stones()).filter(|verdict| *verdict == Verdict::Draw)?;
    let promise = |next: Stones| {
        let is_new = game.since_last_capture().all(|earlier| earlier.stones() != next);
        if is_new { chance_of_error(endgames, next, DEPTH) } else { -1.0 }
    };
    let ranked = holding(endgames, position.stones()).into_iter().map(|next| (promise(next), next));
    ranked.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, next)| next)
}

fn holding(endgames: &Endgames, stones: Stones) -> Vec<Stones> {
    let mut draws = Vec::new();
    stones.each_turn(Rules::Standard, true, &mut |next| {
        draws.extend((endgames.probe(Rules::Standard, next) == Some(Verdict::Draw)).then_some(next));
    });
    draws
}

/// The chance that the mover throws the draw away within `depth` turns.
fn chance_of_error(endgames: &Endgames, stones: Stones, depth: u32) -> f32 {
    let (mut errors, mut total) = (0.0, 0.0);
    stones.each_turn(Rules::Standard, true, &mut |next| {
        let (appeal, loses) = match endgames.probe(Rules::Standard, next) {
            Some(Verdict::Win { turns }) => (((turns + 1) as f32 / HORIZON).min(1.0).powi(2), 1.0),
            _ if depth > 1 => {
                let later =
                    holding(endgames, next).into_iter().map(|after| chance_of_error(endgames, after, depth - 1));
                (1.0, later.fold(0.0, f32::max))
            }
            _ => (1.0, 0.0),
        };
        errors += appeal * loses;
        total += appeal;
    });
    errors / total.max(f32::EPSILON)
}
