//! Repetition detection.

use super::hash::PositionHash;
use super::request::PlayStyle;
use crate::rules::{Game, Position};

const FILTER_SIZE: usize = 4096;

/// The positions that lead to the one being searched, from the game and then from the search.
pub struct Repetitions {
    /// Oldest first.
    path: Vec<PositionHash>,
    /// How many of the path's hashes fall in each slot: most positions are cleared without a scan.
    filter: Box<[u16; FILTER_SIZE]>,
}

impl Repetitions {
    /// The positions of `game` to which a return would be a draw. The current one is always among them, since a
    /// line that comes back to it has gained nothing.
    pub fn of_game(game: &Game, style: PlayStyle) -> Self {
        let mut repetitions = Self { path: Vec::new(), filter: Box::new([0; FILTER_SIZE]) };
        for position in game.since_last_capture() {
            let would_draw = style.shuns_repeats || game.occurrences(position) > 1;
            // The others still take a place, which tells whose turn each position was.
            repetitions.push(if would_draw { PositionHash::of(position) } else { PositionHash::default() });
        }
        repetitions.push(PositionHash::of(game.position()));
        repetitions
    }

    pub fn push(&mut self, hash: PositionHash) {
        self.filter[hash.slot(FILTER_SIZE)] += 1;
        self.path.push(hash);
    }

    pub fn pop(&mut self) {
        debug_assert!(!self.path.is_empty());
        if let Some(hash) = self.path.pop() {
            self.filter[hash.slot(FILTER_SIZE)] -= 1;
        }
    }

    /// Whether the position that comes next on the path has occurred with the same side to move.
    pub fn contains(&self, hash: PositionHash) -> bool {
        if self.filter[hash.slot(FILTER_SIZE)] == 0 {
            return false;
        }
        let mut with_same_mover = self.path.iter().rev().skip(1).step_by(2);
        with_same_mover.any(|&earlier| earlier == hash)
    }

    /// Whether the mover of `position`, which comes next on the path, has a turn that repeats.
    pub fn is_in_reach(&mut self, position: &Position) -> bool {
        self.push(PositionHash::of(position));
        let repeats =
            position.effects().into_iter().any(|effect| self.contains(PositionHash::of(&position.after(effect))));
        self.pop();
        repeats
    }
}
