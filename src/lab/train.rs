//! Fits a network to samples, by AdamW with a learning rate that warms up and then falls to zero.

use std::collections::HashMap;

use super::float_network::{FloatNetwork, WEIGHT_LIMIT, backpropagate};
use super::samples::Sample;
use crate::engine::features::Features;
use crate::engine::network::Network;
use crate::rules::{Rules, Stones};

const BATCH_SIZE: usize = 2048;
const PEAK_LEARNING_RATE: f32 = 0.0035;
const WARM_UP_STEPS: f32 = 200.0;
const WEIGHT_DECAY: f32 = 0.02;
/// The last of every so many samples are kept out of training, to measure the fit.
const HELD_OUT_ONE_IN: usize = 50;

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
        let canonical = sample.stones.images(rules).into_iter().fold(sample.stones, Stones::min);
        let (place, count) = places_and_counts.entry(canonical).or_insert((merged.len(), 0.0));
        *count += 1.0;
        match merged.get_mut(*place) {
            Some(known) => known.label += (sample.label - known.label) / *count,
            None => merged.push(sample),
        }
    }
    merged
}

pub fn run(rules: Rules, mut samples: Vec<Sample>, epochs: usize, mut report: impl FnMut(EpochReport)) -> Box<Network> {
    let mut rng = fastrand::Rng::with_seed(1);
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT_ONE_IN);
    let mut network = FloatNetwork::random(&mut rng);
    let mut gradient = FloatNetwork::zeroed();
    let mut optimiser = AdamW::new(epochs * samples.len().div_ceil(BATCH_SIZE));

    for epoch in 1..=epochs {
        rng.shuffle(&mut samples);
        let mut training_error = 0.0;
        for batch in samples.chunks(BATCH_SIZE) {
            gradient.weights().fill(0.0);
            let mut batch_error = 0.0;
            for sample in batch {
                // A mirror image has the same value, which makes four samples of each.
                let images = sample.stones.images(rules);
                let features = Features::of(rules, images[rng.usize(..images.len())]);
                batch_error += backpropagate(&network, &mut gradient, &features, sample.label);
            }
            training_error += batch_error;
            optimiser.step(network.weights(), gradient.weights());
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

/// Adam with decoupled weight decay. The warm-up stands in for its bias correction.
struct AdamW {
    /// For each weight, a moving average of its gradient.
    first_moments: Box<FloatNetwork>,
    /// The same for its squared gradient.
    second_moments: Box<FloatNetwork>,
    steps_taken: usize,
    total_steps: usize,
}

impl AdamW {
    fn new(total_steps: usize) -> Self {
        Self {
            first_moments: FloatNetwork::zeroed(),
            second_moments: FloatNetwork::zeroed(),
            steps_taken: 0,
            total_steps,
        }
    }

    fn step(&mut self, weights: &mut [f32], gradient: &[f32]) {
        debug_assert_eq!(weights.len(), gradient.len());
        self.steps_taken += 1;
        let rate = self.learning_rate();
        let moments = self.first_moments.weights().iter_mut().zip(self.second_moments.weights());
        for ((weight, &slope), (first, second)) in weights.iter_mut().zip(gradient).zip(moments) {
            // The tiny terms keep idle weights out of the denormal range, which is very slow.
            *first = 0.9 * *first + 0.1 * slope + 1e-20;
            *second = 0.995 * *second + 0.005 * slope * slope + 1e-12;
            let change = rate * (*first / second.sqrt() + WEIGHT_DECAY * *weight);
            *weight = (*weight - change).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
        }
    }

    fn learning_rate(&self) -> f32 {
        let warm_up = (self.steps_taken as f32 / WARM_UP_STEPS).min(1.0);
        let left = 1.0 - self.steps_taken as f32 / self.total_steps as f32;
        PEAK_LEARNING_RATE * warm_up * left
    }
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
