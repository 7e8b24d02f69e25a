//! Fits a network to samples.

use std::collections::HashMap;

use super::adam::AdamW;
use super::float_network::{FloatNetwork, backpropagate};
use super::samples::Sample;
use crate::engine::features::Features;
use crate::engine::network::Network;
use crate::rules::Rules;

const FROM_RANDOM_WEIGHTS: Schedule = Schedule { batch_size: 2048, peak_learning_rate: 0.0035 };
/// Gentler, so that the network keeps what it knows.
const FROM_A_NETWORK: Schedule = Schedule { batch_size: 4096, peak_learning_rate: 0.0015 };
/// The last of every so many samples are kept out of training, to measure the fit.
const HELD_OUT_ONE_IN: usize = 50;

struct Schedule {
    batch_size: usize,
    peak_learning_rate: f32,
}

pub struct TrainingPlan {
    pub rules: Rules,
    pub epochs: usize,
    /// The network to go on from, if any.
    pub start: Option<Network>,
    /// Whether each head gets a first layer of its own.
    pub splits: bool,
}

/// The mean squared errors after one pass over the samples.
pub struct EpochReport {
    /// From 1.
    pub epoch: usize,
    pub training_error: f32,
    pub held_out_error: f32,
}

/// One sample for each position and its mirror images, with the mean of their labels, in order of first appearance.
pub fn merge(rules: Rules, samples: impl Iterator<Item = Sample>) -> Vec<Sample> {
    let mut merged: Vec<Sample> = Vec::new();
    let mut places_and_counts = HashMap::new();
    for sample in samples {
        let (place, count) = places_and_counts.entry(sample.stones.canonical(rules)).or_insert((merged.len(), 0.0));
        *count += 1.0;
        match merged.get_mut(*place) {
            Some(known) => known.label += (sample.label - known.label) / *count,
            None => merged.push(sample),
        }
    }
    merged
}

pub fn run(plan: &TrainingPlan, mut samples: Vec<Sample>, mut report: impl FnMut(EpochReport)) -> Network {
    let TrainingPlan { rules, epochs, .. } = *plan;
    let mut rng = fastrand::Rng::with_seed(1);
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT_ONE_IN);
    let (mut network, pace) = match &plan.start {
        Some(start) => (FloatNetwork::from(start), FROM_A_NETWORK),
        None => (FloatNetwork::random(&mut rng), FROM_RANDOM_WEIGHTS),
    };
    if plan.splits {
        network.split();
    }
    let mut gradient = network.zeroed_like();
    let mut optimiser = AdamW::new(&network, pace.peak_learning_rate, epochs * samples.len().div_ceil(pace.batch_size));

    for epoch in 1..=epochs {
        rng.shuffle(&mut samples);
        let mut training_error = 0.0;
        for batch in samples.chunks(pace.batch_size) {
            // A mirror image has the same value, which makes four samples of each.
            let any_image = |sample: &Sample| {
                let images = sample.stones.images(rules);
                (Features::of(rules, images[rng.usize(..images.len())]), sample.label)
            };
            let mut batch: Vec<_> = batch.iter().map(any_image).collect();
            // One head's weights fit in the processor's cache.
            batch.sort_by_key(|(features, _)| features.head);

            for slopes in gradient.weights() {
                slopes.fill(0.0);
            }
            let errors = batch.iter().map(|(features, label)| backpropagate(&network, &mut gradient, features, *label));
            training_error += errors.sum::<f32>();
            optimiser.step(&mut network, &mut gradient);
        }

        // The gradient of these is never applied: the next batch clears it.
        let mut held_out_error = 0.0;
        for sample in &held_out {
            let features = Features::of(rules, sample.stones);
            held_out_error += backpropagate(&network, &mut gradient, &features, sample.label);
        }
        report(EpochReport {
            epoch,
            training_error: training_error / samples.len() as f32,
            held_out_error: held_out_error / held_out.len() as f32,
        });
    }
    network.quantised()
}

#[test]
fn a_position_and_its_mirror_images_become_one_sample() {
    let rules = Rules::Standard;
    let start = crate::rules::Position::start(rules);
    let [same, mirrored, ..] = start.stones().images(rules);
    let other = Sample { stones: start.effects()[0], label: 1.0 };
    let samples = [Sample { stones: same, label: 0.25 }, other, Sample { stones: mirrored, label: 0.75 }];
    assert_eq!(merge(rules, samples.into_iter()), [Sample { stones: same, label: 0.5 }, other]);
}
