//! Games of the engine against itself, turned into training samples.

use std::fs::File;
use std::io::{self, Write};
use std::time::{Duration, Instant};

use super::openings::{self, Pool};
use super::samples::Sample;
use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::{Game, Rules};

/// A label is this much the next turn's label, and for the rest the search's own score.
const HINDSIGHT: f64 = 0.7;
/// One turn in this many is random, which shows the network what mistakes lead to.
const RANDOM_TURN_IN: u32 = 14;
/// A game is cut short after this many turns of shuffling, or of a result that is already plain.
const MOST_QUIET_TURNS: u32 = 36;
const MOST_SETTLED_TURNS: u32 = 5;

pub struct Plan {
    pub rules: Rules,
    pub nodes: u64,
    pub duration: Duration,
    pub threads: usize,
}

/// Appends samples to `file` until the time is up, and returns how many.
pub fn run(plan: &Plan, new_engine: impl Fn() -> Engine + Sync, file: &File) -> io::Result<usize> {
    let started = Instant::now();
    let counts = super::on_threads(plan.threads, |_| {
        let (mut engine, mut rng, mut count) = (new_engine(), fastrand::Rng::new(), 0);
        engine.set_hash(1);
        while started.elapsed() < plan.duration {
            let samples = play(&mut engine, plan, &mut rng);
            { file }.write_all(&samples.iter().flat_map(|sample| sample.to_bytes()).collect::<Vec<_>>())?;
            count += samples.len();
        }
        Ok(count)
    });
    counts.into_iter().sum()
}

fn play(engine: &mut Engine, plan: &Plan, rng: &mut fastrand::Rng) -> Vec<Sample> {
    let mut game: Game = openings::random(plan.rules, Pool::Tuning, rng);
    let (mut turns, mut settled) = (Vec::new(), 0);
    while settled < MOST_SETTLED_TURNS && game.position().quiet_turns() < MOST_QUIET_TURNS && game.outcome().is_none() {
        let (request, stones) = (SearchRequest::best(&game, Limits::nodes(plan.nodes)), game.position().stones());
        let Some(found) = engine.search(&request) else { break };
        let expectation = found.score.expectation();
        let exact = found.score.is_decisive() || engine.verdict(game.position()).is_some();
        settled = if exact || (expectation - 0.5).abs() > 0.47 { settled + 1 } else { 0 };
        let next = if rng.u32(..RANDOM_TURN_IN) == 0 {
            request.candidates[rng.usize(..request.candidates.len())]
        } else {
            found.best
        };
        turns.push((stones, expectation, next == found.best && !exact));
        game.play_effect(next).expect("the engine picks among the legal turns");
    }
    let mut later: Option<f64> = None;
    let label = |&(stones, expectation, trusts_sequel): &(_, f64, bool)| {
        let sequel = later.filter(|_| trusts_sequel).map_or(expectation, |later| 1.0 - later);
        let label = *later.insert(expectation + HINDSIGHT * (sequel - expectation));
        Sample { stones, label: label as f32 }
    };
    turns.iter().rev().map(label).collect()
}
