//! Fits the curve from score to winning chances on self-play, by maximum likelihood.

use std::ops::Range;

use super::openings::{self, OpeningSet};
use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::Rules;

const NODES: u64 = 10_000;
/// Only a game's first turns are sampled, so that long draws do not outweigh the rest.
const SAMPLED_TURNS: usize = 30;
const SCALES_TRIED: Range<u32> = 50..500;

/// What a search thought of a position, and what its mover went on to score.
struct Observation {
    score: f64,
    points: f64,
}

/// Prints the logistic scale under which the results of `games` are likeliest, and how well it fits.
pub fn run(engine: &mut Engine, games: usize) {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut observations = Vec::new();
    for _ in 0..games {
        observations.extend(observe_game(engine, &mut rng));
    }
    let loss = |scale| cross_entropy(&observations, scale);
    let scale = SCALES_TRIED.min_by(|&one, &other| loss(one).total_cmp(&loss(other))).unwrap_or_default();
    println!("scale {scale}, from {} positions of {games} games", observations.len());
    print_calibration(&observations, scale);
}

fn observe_game(engine: &mut Engine, rng: &mut fastrand::Rng) -> Vec<Observation> {
    let mut game = openings::random(Rules::Standard, OpeningSet::Tuning, rng);
    let mut scores = Vec::new();
    while game.outcome().is_none()
        && let Some(result) = engine.search(&SearchRequest::best(&game, Limits::nodes(NODES)))
    {
        scores.push((game.position().side_to_move(), result.score()));
        game.play_effect(result.best()).expect("the engine picks among the legal turns");
    }
    let winner = game.outcome().and_then(|outcome| outcome.winner);
    scores
        .into_iter()
        .take(SAMPLED_TURNS)
        .filter(|(_, score)| !score.is_decisive())
        .map(|(side, score)| Observation { score: f64::from(score.0), points: super::points(side, winner) })
        .collect()
}

/// Never quite 0 or 1, so that its logarithm is finite.
fn predicted_points(score: f64, scale: u32) -> f64 {
    let logistic = 1.0 / (1.0 + (-score / f64::from(scale)).exp());
    logistic.clamp(1e-9, 1.0 - 1e-9)
}

fn cross_entropy(observations: &[Observation], scale: u32) -> f64 {
    let log_likelihood = |&Observation { score, points }: &Observation| {
        points * predicted_points(score, scale).ln() + (1.0 - points) * predicted_points(-score, scale).ln()
    };
    -observations.iter().map(log_likelihood).sum::<f64>()
}

/// For each tenth of the predictions' range, what was really scored.
fn print_calibration(observations: &[Observation], scale: u32) {
    for tenth in 0..10 {
        let is_in_band = |seen: &&Observation| (10.0 * predicted_points(seen.score, scale)) as u32 == tenth;
        let band: Vec<_> = observations.iter().filter(is_in_band).collect();
        let scored = band.iter().map(|seen| seen.points).sum::<f64>() / band.len() as f64;
        let low = 10 * tenth;
        let high = low + 10;
        println!("predicted {low}-{high}%: scored {:.0}% in {} positions", 100.0 * scored, band.len());
    }
}
