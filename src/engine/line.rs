//! The turns that a search expects.

use super::Score;
use crate::endgames::Endgames;
use crate::rules::{Game, Position, Stones, Turn};

/// A turn and the best play after it: a principal variation.
#[derive(Clone, Debug)]
pub struct Line {
    /// For the player of the first turn.
    pub score: Score,
    /// Never empty.
    pub effects: Vec<Stones>,
}

impl Line {
    pub fn first(&self) -> Stones {
        self.effects[0]
    }

    /// Its turns, played from `start`.
    pub fn turns(&self, start: &Position) -> impl Iterator<Item = Turn> {
        self.effects.iter().scan(*start, |position, &effect| {
            let before = std::mem::replace(position, position.after(effect));
            before.route_to(effect)
        })
    }

    /// As a game that starts in `game`'s current position, and stops where the rules end `game`.
    pub(super) fn played_after(&self, game: &Game) -> Game {
        let mut whole = game.clone();
        for &effect in &self.effects {
            if whole.outcome().is_some() || whole.play_effect(effect).is_err() {
                break;
            }
        }
        whole.since(game.turns().len())
    }

    /// A search stops where the tables begin. If they give a win there, this follows them to the end of the game.
    pub(super) fn play_out(&mut self, start: &Position, endgames: &Endgames) {
        let mut position = self.effects.iter().fold(*start, |position, &effect| position.after(effect));
        while self.score.is_decisive()
            && let Some(effect) = best_by_the_tables(&position, endgames)
        {
            self.effects.push(effect);
            position = position.after(effect);
        }
    }
}

/// The quickest way to win or the slowest to lose. Gives nothing for a draw, or beyond the tables.
fn best_by_the_tables(position: &Position, endgames: &Endgames) -> Option<Stones> {
    let score = |position: &Position| {
        if position.stones().mover.is_empty() {
            return Some(Score::loss_in(0));
        }
        Some(Score::from_table(endgames.probe(position.rules_in_force(), position.stones())?, position))
    };
    score(position).filter(|score| score.is_decisive())?;
    position.effects().into_iter().min_by_key(|&effect| score(&position.after(effect)))
}
