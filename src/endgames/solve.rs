//! Retrograde analysis of one table, given those with fewer stones.
//!
//! A position with a capture is settled at once from a smaller table. The rest are settled in
//! order of distance, each round looking only at the predecessors of the last round's results.
//!
//! Values are the table's bytes (see [`Verdict::from_byte`]), so round `n` writes `n` for a win and
//! `-n` for a loss.

use super::index::TableLayout;
use super::{Endgames, Verdict};
use crate::rules::{Rules, Stones, TurnRules};

const WIN_AT_ONCE: i8 = 1;
const DRAW: i8 = 0;
const LOSS_AT_ONCE: i8 = -1;
/// A quiet position that is not settled yet. Whatever stays so is a draw.
const UNKNOWN: i8 = i8::MIN;
/// As `UNKNOWN`, and already due to be examined in this round.
const QUEUED: i8 = i8::MAX;

/// The first round is the positions that are settled at once.
const SECOND_ROUND: i8 = 2;

/// The table's bytes. `progress` hears the share that is done.
pub fn solve(layout: &TableLayout, smaller: &Endgames, mut progress: impl FnMut(f64)) -> Vec<i8> {
    let mut analysis = RetrogradeAnalysis { layout, values: vec![DRAW; layout.len()] };

    // The first two rounds visit every position and take about a third of the time each.
    full_pass(
        layout,
        |done| progress(done / 3.0),
        |index, stones| analysis.values[index] = value_at_once(stones, smaller),
    );
    let mut frontier = Vec::new();
    full_pass(
        layout,
        |done| progress((1.0 + done) / 3.0),
        |index, stones| {
            if analysis.values[index] == UNKNOWN
                && let Some(value) = analysis.value_from_successors(stones, SECOND_ROUND)
            {
                analysis.values[index] = value;
                frontier.push(stones);
            }
        },
    );

    let first_frontier = frontier.len() as f64;
    for round in SECOND_ROUND + 1..QUEUED {
        if frontier.is_empty() {
            break;
        }
        let left = (frontier.len() as f64 / first_frontier).min(1.0);
        progress(1.0 - left / 3.0);
        frontier = analysis.settle_predecessors(&frontier, round);
    }
    debug_assert!(frontier.is_empty(), "every distance fits in a byte");

    for value in &mut analysis.values {
        if *value == UNKNOWN {
            *value = DRAW;
        }
    }
    progress(1.0);
    analysis.values
}

/// Visits every position of the table, reporting about each hundredth.
fn full_pass(layout: &TableLayout, mut progress: impl FnMut(f64), mut visit: impl FnMut(usize, Stones)) {
    let mut next_report = 0;
    for movers in 1..layout.total() {
        layout.each_position(movers, |index, stones| {
            if index >= next_report {
                next_report = index + layout.len() / 100;
                progress(index as f64 / layout.len() as f64);
            }
            visit(index, stones);
        });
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
            Some(Verdict::Win { .. }) => LOSS_AT_ONCE,
            Some(Verdict::Draw) => DRAW,
            // No verdict means that the last stone has fallen.
            Some(Verdict::Loss { .. }) | None => WIN_AT_ONCE,
        };
        best = best.max(value);
    });
    best
}

struct RetrogradeAnalysis<'a> {
    layout: &'a TableLayout,
    /// By [`TableLayout::index`].
    values: Vec<i8>,
}

impl RetrogradeAnalysis<'_> {
    /// The value of a quiet position, if what the rounds before `round` found is enough to settle it.
    fn value_from_successors(&self, stones: Stones, round: i8) -> Option<i8> {
        let earlier_wins = 1..round;
        let earlier_losses = 1 - round..0;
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
            Some(round)
        } else if all_turns_lose {
            Some(-round)
        } else {
            None
        }
    }

    /// Plays one round. `frontier` is what the last one settled; gives what this one does.
    fn settle_predecessors(&mut self, frontier: &[Stones], round: i8) -> Vec<Stones> {
        // Whatever leads to a loss is a win. What leads to a win is lost only if all its other turns do too.
        let mut settled = Vec::new();
        let mut queued = Vec::new();
        for &stones in frontier {
            let is_loss = self.values[self.layout.index(stones)] < DRAW;
            stones.each_predecessor(TurnRules::STANDARD, &mut |before| {
                let value = &mut self.values[self.layout.index(before)];
                match *value {
                    UNKNOWN | QUEUED if is_loss => {
                        *value = round;
                        settled.push(before);
                    }
                    UNKNOWN => {
                        *value = QUEUED;
                        queued.push(before);
                    }
                    _ => {}
                }
            });
        }
        for stones in queued {
            let index = self.layout.index(stones);
            if self.values[index] != QUEUED {
                continue;
            }
            match self.value_from_successors(stones, round) {
                Some(value) => {
                    self.values[index] = value;
                    settled.push(stones);
                }
                None => self.values[index] = UNKNOWN,
            }
        }
        settled
    }
}
