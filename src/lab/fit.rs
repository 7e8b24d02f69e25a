//! Fits the curve from score to winning chances on self-play.

use super::openings::{self, Pool};
use crate::engine::{Engine, Limits, SearchRequest};
use crate::rules::Rules;

const NODES: u64 = 10_000;
/// Only a game's first turns are sampled, so that long draws do not outweigh the rest.
const SAMPLED_TURNS: usize = 30;

/// Prints the logistic scale under which the results of `games` are likeliest, and how well it fits.
pub fn run(engine: &mut Engine, games: usize) {
    let (mut rng, mut samples) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..games {
        let (mut game, mut scores) = (openings::random(Rules::Standard, Pool::Tuning, &mut rng), Vec::new());
        while game.outcome().is_none()
            && let Some(found) = engine.search(&SearchRequest::best(&game, Limits::nodes(NODES)))
        {
            scores.push((game.position().side_to_move(), found.score));
            game.play_effect(found.best).expect("the engine picks among the legal turns");
        }
        let winner = game.outcome().and_then(|outcome| outcome.winner);
        let guesses = scores.into_iter().take(SAMPLED_TURNS).filter(|(_, score)| !score.is_decisive());
        samples.extend(
            guesses.map(|(side, score)| (f64::from(score.0), winner.map_or(0.5, |winner| f64::from(winner == side)))),
        );
    }
    let curve = |score: f64, scale: u32| (1.0 / (1.0 + (-score / f64::from(scale)).exp())).clamp(1e-9, 1.0 - 1e-9);
    let surprise = |scale| {
        -samples
            .iter()
            .map(|&(score, result)| result * curve(score, scale).ln() + (1.0 - result) * curve(-score, scale).ln())
            .sum::<f64>()
    };
    let scale = (50..500).min_by(|&a, &b| surprise(a).total_cmp(&surprise(b))).unwrap_or_default();
    println!("scale {scale}, from {} positions of {games} games", samples.len());
    for tenth in 0..10 {
        let band: Vec<_> = samples.iter().filter(|(score, _)| (10.0 * curve(*score, scale)) as u32 == tenth).collect();
        let scored = band.iter().map(|(_, result)| result).sum::<f64>() / band.len() as f64;
        println!(
            "predicted {}-{}%: scored {:.0}% in {} positions",
            10 * tenth,
            10 * tenth + 10,
            100.0 * scored,
            band.len()
        );
    }
}
