//! Swindling: in an ending that the tables call drawn, the turn that gives the opponent most room to err.

use crate::endgames::{Endgames, TableValue};
use crate::rules::{Game, Rules, Stones, TurnRules};

/// How many of her own turns she looks ahead.
const DEPTH: u32 = 2;
/// A mistake that takes this many turns to be punished looks as good as a sound turn.
const HUMAN_HORIZON: f32 = 12.0;
/// Below every chance of error: the opponent has already found the way through this position.
const REPEATED: f32 = -1.0;

/// Gives nothing unless the position is a draw in the tables.
pub fn best(endgames: &Endgames, game: &Game) -> Option<Stones> {
    let position = game.position();
    if endgames.probe(position.rules_in_force(), position.stones()) != Some(TableValue::Draw) {
        return None;
    }
    let promise = |effect: Stones| {
        let is_repeat = game.since_last_capture().any(|earlier| earlier.stones() == effect);
        if is_repeat { REPEATED } else { chance_of_error(endgames, effect, DEPTH) }
    };
    let ranked = drawing_turns(endgames, position.stones()).into_iter().map(|effect| (effect, promise(effect)));
    ranked.max_by(|(_, one), (_, other)| one.total_cmp(other)).map(|(effect, _)| effect)
}

/// The effects of the turns that hold the draw.
fn drawing_turns(endgames: &Endgames, stones: Stones) -> Vec<Stones> {
    let mut draws = Vec::new();
    stones.each_turn(TurnRules::STANDARD, &mut |effect| {
        if endgames.probe(Rules::Standard, effect) == Some(TableValue::Draw) {
            draws.push(effect);
        }
    });
    draws
}

/// The chance that the mover throws the draw away within `depth` turns, if each turn is picked in
/// proportion to how plausible it looks.
fn chance_of_error(endgames: &Endgames, stones: Stones, depth: u32) -> f32 {
    let mut losing_weight = 0.0;
    let mut total_weight = 0.0;
    stones.each_turn(TurnRules::STANDARD, &mut |effect| {
        if let Some(TableValue::Win { turns }) = endgames.probe(Rules::Standard, effect) {
            let plausibility = ((turns + 1) as f32 / HUMAN_HORIZON).min(1.0).powi(2);
            losing_weight += plausibility;
            total_weight += plausibility;
        } else {
            if depth > 1 {
                let traps = drawing_turns(endgames, effect).into_iter();
                losing_weight += traps.map(|trap| chance_of_error(endgames, trap, depth - 1)).fold(0.0, f32::max);
            }
            total_weight += 1.0;
        }
    });
    losing_weight / total_weight.max(f32::EPSILON)
}
