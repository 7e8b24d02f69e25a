//! Retrograde analysis of one table, given those with fewer stones.
//!
//! A position with a capture is settled at once from a smaller table. The rest are settled in rounds, in order of
//! distance, and a round examines only the predecessors of what the last one settled.
//!
//! Values are the table's bytes (see [`TableValue::from_byte`]), so round `n` writes `n` for a win and `-n` for a loss.
//! A round ignores its own results, so its positions can be examined in any order and on any thread.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use rayon::prelude::*;

use super::index::{TableLayout, TablePositions};
use super::{Endgames, TableValue};
use crate::rules::{Rules, Stones, TurnRules};

const WIN_AT_ONCE: i8 = 1;
const DRAW: i8 = 0;
const LOSS_AT_ONCE: i8 = -1;
/// A quiet position that is not settled yet. Whatever stays so is a draw.
const UNKNOWN: i8 = i8::MIN;

/// A round goes through the table this many indices at a time, which bounds the results that wait to be written.
const STRIPE: usize = 1 << 22;
/// A thread takes this many indices at a time.
const TASK: usize = 1 << 14;

/// Between two rounds its values are all that it needs to go on.
pub struct RetrogradeAnalysis<'a> {
    layout: &'a TableLayout,
    positions: TablePositions<'a>,
    /// By [`TableLayout::index`].
    values: Vec<i8>,
    /// The last one that has been played.
    round: i8,
    /// The positions that the next round might settle.
    due: IndexSet,
}

impl<'a> RetrogradeAnalysis<'a> {
    /// Plays the first round. `progress` hears the share of it that is done.
    pub fn start(layout: &'a TableLayout, smaller: &Endgames, mut progress: impl FnMut(f64)) -> Self {
        let positions = layout.positions();
        let mut values = vec![DRAW; layout.len()];
        for (start, stripe) in (0..).step_by(STRIPE).zip(values.chunks_mut(STRIPE)) {
            progress(start as f64 / layout.len() as f64);
            stripe.par_iter_mut().enumerate().with_min_len(TASK).for_each(|(offset, value)| {
                if let Some(stones) = positions.at(start + offset) {
                    *value = value_at_once(stones, smaller);
                }
            });
        }
        Self::resume(layout, values)
    }

    /// Goes on from the [`values`](Self::values) of an earlier analysis.
    pub fn resume(layout: &'a TableLayout, values: Vec<i8>) -> Self {
        debug_assert_eq!(values.len(), layout.len());
        let longest = values.par_iter().filter(|&&value| value != UNKNOWN).map(|value| value.abs()).max();
        let round = longest.unwrap_or(0).max(WIN_AT_ONCE);
        Self { layout, positions: layout.positions(), due: IndexSet::filled(values.len(), true), values, round }
    }

    pub fn values(&self) -> &[i8] {
        &self.values
    }

    /// How many have been played.
    pub fn round(&self) -> i8 {
        self.round
    }

    /// Gives how many positions the round settled. After a round that settles none, the analysis is complete.
    pub fn play_round(&mut self, mut progress: impl FnMut(f64)) -> usize {
        self.round = self.round.checked_add(1).expect("every distance fits in a byte");
        let next_due = IndexSet::filled(self.values.len(), false);
        let mut count = 0;
        for start in (0..self.values.len()).step_by(STRIPE) {
            progress(start as f64 / self.values.len() as f64);
            let tasks = (start..self.values.len().min(start + STRIPE)).into_par_iter().step_by(TASK);
            let settled: Vec<_> = tasks.map(|first| self.examine(first, &next_due)).collect();
            for (index, value) in settled.into_iter().flatten() {
                self.values[index] = value;
                count += 1;
            }
        }
        self.due = next_due;
        count
    }

    /// The table's bytes.
    pub fn finish(mut self) -> Vec<i8> {
        self.values.par_iter_mut().filter(|value| **value == UNKNOWN).for_each(|value| *value = DRAW);
        self.values
    }

    /// The indices and values of what can be settled in the task that begins at `first`.
    fn examine(&self, first: usize, next_due: &IndexSet) -> Vec<(usize, i8)> {
        let mut settled = Vec::new();
        self.due.each_among(first, TASK, |index| {
            if self.values.get(index) == Some(&UNKNOWN)
                && let Some(stones) = self.positions.at(index)
                && let Some(value) = self.value_from_successors(stones)
            {
                settled.push((index, value));
                stones.each_predecessor(TurnRules::STANDARD, &mut |before| {
                    if before.capturers(Rules::Standard).is_empty() {
                        next_due.insert(self.layout.index(before));
                    }
                });
            }
        });
        settled
    }

    /// The value of a quiet position, if what the earlier rounds found is enough to settle it.
    fn value_from_successors(&self, stones: Stones) -> Option<i8> {
        let earlier_wins = 1..self.round;
        let earlier_losses = 1 - self.round..0;
        let mut one_turn_wins = false;
        let mut all_turns_lose = true;
        stones.each_paika(TurnRules::STANDARD, &mut |effect| {
            if !one_turn_wins {
                let for_opponent = self.values[self.layout.index(effect)];
                one_turn_wins = earlier_losses.contains(&for_opponent);
                all_turns_lose &= earlier_wins.contains(&for_opponent);
            }
        });
        if one_turn_wins {
            Some(self.round)
        } else if all_turns_lose {
            Some(-self.round)
        } else {
            None
        }
    }
}

/// The value of a position that has a capture or no turn at all, and `UNKNOWN` for the rest.
fn value_at_once(stones: Stones, smaller: &Endgames) -> i8 {
    let capturers = stones.capturers(Rules::Standard);
    if capturers.is_empty() {
        return if stones.can_move(Rules::Standard) { UNKNOWN } else { LOSS_AT_ONCE };
    }
    let mut best = LOSS_AT_ONCE;
    stones.each_capture(TurnRules::STANDARD, capturers, &mut |effect| {
        if best == WIN_AT_ONCE {
            return;
        }
        let value = match smaller.probe(Rules::Standard, effect) {
            Some(TableValue::Win { .. }) => LOSS_AT_ONCE,
            Some(TableValue::Draw) => DRAW,
            // No value means that the last stone has fallen.
            Some(TableValue::Loss { .. }) | None => WIN_AT_ONCE,
        };
        best = best.max(value);
    });
    best
}

/// A bit for each index of a table, which any thread may set.
struct IndexSet(Vec<AtomicU64>);

impl IndexSet {
    const PER_WORD: usize = u64::BITS as usize;

    fn filled(len: usize, bit: bool) -> Self {
        let word = if bit { u64::MAX } else { 0 };
        Self((0..len.div_ceil(Self::PER_WORD)).map(|_| AtomicU64::new(word)).collect())
    }

    fn insert(&self, index: usize) {
        self.0[index / Self::PER_WORD].fetch_or(1 << (index % Self::PER_WORD), Relaxed);
    }

    /// Visits its members among the `count` indices from `first`.
    fn each_among(&self, first: usize, count: usize, mut visit: impl FnMut(usize)) {
        debug_assert!(first.is_multiple_of(Self::PER_WORD) && count.is_multiple_of(Self::PER_WORD));
        for (start, word) in (first..first + count).step_by(Self::PER_WORD).zip(&self.0[first / Self::PER_WORD..]) {
            let mut bits = word.load(Relaxed);
            while bits != 0 {
                visit(start + bits.trailing_zeros() as usize);
                bits &= bits - 1;
            }
        }
    }
}
