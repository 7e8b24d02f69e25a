//! Games of the engine against itself, turned into training samples.

use std::fs::File;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::openings::{self, OpeningSet};
use super::samples::Sample;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Rules, Stones};

/// The λ of temporal-difference learning: a label is this much the next turn's label, and for the
/// rest the search's own score.
const LAMBDA: f64 = 0.7;
/// One turn in this many is random, which shows the network what mistakes lead to.
const RANDOM_TURN_IN: u32 = 14;
/// A game is cut short after this many turns of shuffling, or of a result that is already plain.
const MOST_QUIET_TURNS: u32 = 36;
const MOST_SETTLED_TURNS: u32 = 5;
/// A result is plain if it is proved, or its expectation is this far from a half.
const SETTLED_MARGIN: f64 = 0.47;

pub struct SelfPlayPlan {
    pub rules: Rules,
    /// For each turn.
    pub nodes: u64,
    pub duration: Duration,
    pub threads: usize,
}

/// A position of a game, before hindsight has given it a label.
struct SearchedPosition {
    stones: Stones,
    /// The mover's expected result by the search, from 0 to 1.
    expectation: f64,
    /// What followed says nothing new if the result was proved, and misleads if the turn was random.
    learns_from_next: bool,
}

/// Appends samples to `file` until the time is up, and returns how many.
pub fn run(plan: &SelfPlayPlan, new_engine: impl Fn() -> Engine + Sync, file: &File) -> io::Result<usize> {
    let started = Instant::now();
    let counts = super::on_threads(plan.threads, |_| {
        let mut engine = new_engine();
        engine.set_hash(1);
        let mut rng = fastrand::Rng::new();
        let mut count = 0;
        while started.elapsed() < plan.duration {
            let samples = label(&play(&mut engine, plan, &mut rng));
            append(file, &samples)?;
            count += samples.len();
        }
        Ok(count)
    });
    counts.into_iter().sum()
}

fn play(engine: &mut Engine, plan: &SelfPlayPlan, rng: &mut fastrand::Rng) -> Vec<SearchedPosition> {
    let mut game = openings::random(plan.rules, OpeningSet::Tuning, rng);
    let mut positions = Vec::new();
    let mut settled_turns = 0;
    while settled_turns < MOST_SETTLED_TURNS
        && game.position().quiet_turns() < MOST_QUIET_TURNS
        && game.outcome().is_none()
    {
        let request = SearchRequest::best(&game, Limits::nodes(plan.nodes));
        let Some(result) = engine.search(&request) else { break };
        let expectation = result.score.expectation();
        let is_proved = result.score.is_decisive() || engine.verdict(game.position()).is_some();
        let is_settled = is_proved || (expectation - 0.5).abs() > SETTLED_MARGIN;
        settled_turns = if is_settled { settled_turns + 1 } else { 0 };

        let effect = if rng.u32(..RANDOM_TURN_IN) == 0 {
            request.candidates[rng.usize(..request.candidates.len())]
        } else {
            result.best
        };
        let learns_from_next = effect == result.best && !is_proved;
        positions.push(SearchedPosition { stones: game.position().stones(), expectation, learns_from_next });
        game.play_effect(effect).expect("the engine picks among the legal turns");
    }
    positions
}

/// Labels a game's positions from the last to the first.
fn label(positions: &[SearchedPosition]) -> Vec<Sample> {
    let mut samples = Vec::new();
    let mut next_label: Option<f64> = None;
    for position in positions.iter().rev() {
        let hindsight = match next_label {
            Some(for_opponent) if position.learns_from_next => 1.0 - for_opponent,
            _ => position.expectation,
        };
        let label = position.expectation + LAMBDA * (hindsight - position.expectation);
        samples.push(Sample { stones: position.stones, label: label as f32 });
        next_label = Some(label);
    }
    samples
}

/// In one write, so that the threads' samples do not interleave.
fn append(mut file: &File, samples: &[Sample]) -> io::Result<()> {
    let bytes: Vec<u8> = samples.iter().flat_map(|sample| sample.to_bytes()).collect();
    file.write_all(&bytes)
}
