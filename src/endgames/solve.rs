//! Retrograde analysis of one table, given those with fewer stones.
//!
//! A position with a capture is settled at once from a smaller table. The rest are settled in
//! order of distance, each round looking only at what leads to the last round's results.

use super::index::Layout;
use super::{Endgames, Verdict};
use crate::rules::{Rules, Stones};

const RULES: Rules = Rules::Standard;
/// A quiet position that is not settled yet. Whatever stays so is a draw.
const OPEN: i8 = i8::MIN;
/// As `OPEN`, and already due to be examined in this round.
const QUEUED: i8 = i8::MAX;

struct Solver<'a> {
    layout: &'a Layout,
    values: Vec<i8>,
}

/// The table's bytes; see [`Verdict::from_byte`].
pub fn solve(layout: &Layout, smaller: &Endgames, mut progress: impl FnMut(f64)) -> Vec<i8> {
    let mut solver = Solver { layout, values: vec![0; layout.len()] };
    // The two full passes take about a third of the time each, and the rounds the rest.
    let mut each_position = |pass: f64, visit: &mut dyn FnMut(usize, Stones)| {
        let mut next_report = 0;
        for movers in 1..layout.total {
            layout.each_position(movers, |index, stones| {
                if index >= next_report {
                    next_report = index + layout.len() / 100;
                    progress((pass + index as f64 / layout.len() as f64) / 3.0);
                }
                visit(index, stones);
            });
        }
    };
    each_position(0.0, &mut |index, stones| solver.values[index] = value_at_once(stones, smaller));
    let mut settled = Vec::new();
    each_position(1.0, &mut |index, stones| {
        if solver.values[index] == OPEN && solver.examine(index, stones, 2) {
            settled.push(stones);
        }
    });
    let first_round = settled.len() as f64;
    for round in 3..QUEUED {
        if settled.is_empty() {
            break;
        }
        progress(1.0 - (settled.len() as f64 / first_round).min(1.0) / 3.0);
        settled = solver.round(&settled, round);
    }
    solver.values.iter_mut().filter(|value| **value == OPEN).for_each(|value| *value = 0);
    progress(1.0);
    solver.values
}

fn value_at_once(stones: Stones, smaller: &Endgames) -> i8 {
    let strikers = stones.strikers(RULES);
    if strikers.is_empty() {
        return if stones.can_move(RULES) { OPEN } else { -1 };
    }
    let mut best = -1;
    stones.each_capture(RULES, strikers, true, &mut |next| {
        if best < 1 {
            best = best.max(match smaller.probe(RULES, next) {
                Some(Verdict::Win { .. }) => -1,
                Some(Verdict::Draw) => 0,
                // No verdict means that the last stone has fallen.
                Some(Verdict::Loss { .. }) | None => 1,
            });
        }
    });
    best
}

impl Solver<'_> {
    /// Settles a quiet position, if what earlier rounds found is enough.
    fn examine(&mut self, index: usize, stones: Stones, round: i8) -> bool {
        let (mut wins, mut loses) = (false, true);
        stones.each_paika(RULES, &mut |next| {
            if !wins {
                let value = self.values[self.layout.index(next)];
                wins = (1 - round..0).contains(&value);
                loses &= (1..round).contains(&value);
            }
        });
        self.values[index] = if wins {
            round
        } else if loses {
            -round
        } else {
            OPEN
        };
        wins || loses
    }

    fn round(&mut self, settled: &[Stones], round: i8) -> Vec<Stones> {
        let (mut won, mut queued) = (Vec::new(), Vec::new());
        for &stones in settled {
            let is_loss = self.values[self.layout.index(stones)] < 0;
            stones.each_slide_back(RULES, &mut |before| {
                let index = self.layout.index(before);
                match self.values[index] {
                    OPEN | QUEUED if is_loss => {
                        self.values[index] = round;
                        won.push(before);
                    }
                    OPEN => {
                        self.values[index] = QUEUED;
                        queued.push(before);
                    }
                    _ => {}
                }
            });
        }
        queued.retain(|&stones| {
            let index = self.layout.index(stones);
            self.values[index] == QUEUED && self.examine(index, stones, round)
        });
        won.append(&mut queued);
        won
    }
}
