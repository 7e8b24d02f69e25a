//! Move ordering: the hash turn first, then by victims, then by the history heuristic.

use super::hash::HashTag;
use crate::rules::{Bitboard, BySide, Point, Position, Stones};

/// No history score goes beyond this, either way.
const HISTORY_LIMIT: i32 = 1 << 14;
const MAX_HISTORY_BONUS: i32 = HISTORY_LIMIT / 8;
const PRIORITY_PER_VICTIM: i32 = 1 << 14;
const HASH_TURN_PRIORITY: i32 = i32::MAX;

pub struct TurnOrdering {
    /// The turns of every node on the current path, in one stack, since a list has no small bound.
    stack: Vec<RankedTurn>,
    /// How often a turn has caused a cutoff, by [`history_index`].
    history: BySide<Vec<i32>>,
}

#[derive(Clone, Copy)]
struct RankedTurn {
    effect: Stones,
    /// The highest is tried first.
    priority: i32,
}

/// Where one node's turns lie in the stack.
#[derive(Clone, Copy)]
pub struct TurnList {
    start: usize,
    end: usize,
}

impl TurnList {
    pub fn len(self) -> usize {
        self.end - self.start
    }
}

impl TurnOrdering {
    pub fn new() -> Self {
        Self { stack: Vec::new(), history: BySide::from_fn(|_| vec![0; Point::INDICES * Point::INDICES]) }
    }

    /// Generates the turns of a position on top of the stack.
    pub fn push_turns(&mut self, position: &Position, hash_turn: Option<HashTag>) -> TurnList {
        let start = self.stack.len();
        let stones = position.stones();
        let history = self.history[position.side_to_move()].as_slice();
        stones.each_turn(position.turn_rules(), &mut |effect| {
            let priority = if hash_turn.is_some_and(|tag| tag == HashTag::of(effect)) {
                HASH_TURN_PRIORITY
            } else {
                let victims = stones.opponent ^ effect.mover;
                victims.len() as i32 * PRIORITY_PER_VICTIM + history[history_index(stones, effect)]
            };
            self.stack.push(RankedTurn { effect, priority });
        });
        TurnList { start, end: self.stack.len() }
    }

    pub fn pop_turns(&mut self, list: TurnList) {
        debug_assert_eq!(list.end, self.stack.len());
        self.stack.truncate(list.start);
    }

    /// The most promising turn after the `tried` ones. This is one step of a selection sort, since a
    /// cutoff usually comes early. Gives nothing for a second route to an effect already tried.
    pub fn pick(&mut self, list: TurnList, tried: usize) -> Option<Stones> {
        debug_assert!(tried < list.len());
        let turns = &mut self.stack[list.start..list.end];
        let best = (tried..turns.len()).max_by_key(|&index| turns[index].priority)?;
        turns.swap(tried, best);
        let picked = turns[tried];

        // Routes with one effect have one priority, so only the latest turns need be looked at.
        let mut tied = turns[..tried].iter().rev().take_while(|earlier| earlier.priority == picked.priority);
        if tied.any(|earlier| earlier.effect == picked.effect) { None } else { Some(picked.effect) }
    }

    /// Rewards the turn at index `cutoff`, which caused one, and marks down those tried before it.
    pub fn update_history(&mut self, position: &Position, list: TurnList, cutoff: usize, depth: i32) {
        let bonus = (16 * depth * depth).min(MAX_HISTORY_BONUS);
        let history = &mut self.history[position.side_to_move()];
        for (index, turn) in self.stack[list.start..][..=cutoff].iter().enumerate() {
            let score = &mut history[history_index(position.stones(), turn.effect)];
            let change = if index == cutoff { bonus } else { -bonus };
            // History gravity: the pull toward zero grows with the score, which keeps it within the limit.
            let gravity = *score * bonus / HISTORY_LIMIT;
            *score += change - gravity;
            debug_assert!(score.abs() <= HISTORY_LIMIT);
        }
    }
}

/// A turn's place in a butterfly table, by where its stone starts and ends.
fn history_index(before: Stones, effect: Stones) -> usize {
    let index = |stone: Bitboard| stone.first().map_or(0, Point::index);
    let from = index(before.mover - effect.opponent);
    let to = index(effect.opponent - before.mover);
    from * Point::INDICES + to
}
