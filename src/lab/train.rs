//! Fits a network to samples, by Adam with weight decay and a falling rate.

use super::model::{Model, WEIGHT_LIMIT, learn};
use super::samples::Sample;
use crate::engine::features::Features;
use crate::engine::network::Network;
use crate::rules::Rules;

const BATCH: usize = 1024;
const RATE: f32 = 0.003;
const DECAY: f32 = 0.02;
/// The last of every so many samples are kept out of training, to measure the fit.
const HELD_OUT_ONE_IN: usize = 50;

/// `report` hears each epoch's number and its mean squared error on training and held-out samples.
pub fn run(
    rules: Rules,
    mut samples: Vec<Sample>,
    epochs: usize,
    mut report: impl FnMut(usize, f32, f32),
) -> Box<Network> {
    let mut rng = fastrand::Rng::with_seed(1);
    let held_out = samples.split_off(samples.len() - samples.len() / HELD_OUT_ONE_IN);
    let mut model = Model::random(&mut rng);
    let [mut gradient, mut momentum, mut spread] = [(); 3].map(|()| bytemuck::zeroed_box::<Model>());
    let (steps, mut step) = (epochs * samples.len().div_ceil(BATCH), 0);
    for epoch in 1..=epochs {
        rng.shuffle(&mut samples);
        let mut training_error = 0.0;
        for batch in samples.chunks(BATCH) {
            gradient.weights().fill(0.0);
            let errors = batch.iter().map(|sample| {
                let stones = sample.stones.images(rules)[rng.usize(..4)];
                learn(&model, &mut gradient, &Features::of(rules, stones), sample.label)
            });
            training_error += errors.sum::<f32>();
            step += 1;
            let rate = RATE * (step as f32 / 200.0).min(1.0) * (1.0 - step as f32 / steps as f32);
            let moments = momentum.weights().iter_mut().zip(spread.weights());
            for ((weight, slope), (momentum, spread)) in model.weights().iter_mut().zip(gradient.weights()).zip(moments)
            {
                // The tiny terms keep idle weights out of the denormal range, which is very slow.
                *momentum = 0.9 * *momentum + 0.1 * *slope + 1e-20;
                *spread = 0.995 * *spread + 0.005 * *slope * *slope + 1e-12;
                *weight =
                    (*weight - rate * (*momentum / spread.sqrt() + DECAY * *weight)).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
            }
        }
        let errors = held_out
            .iter()
            .map(|sample| learn(&model, &mut gradient, &Features::of(rules, sample.stones), sample.label));
        report(epoch, training_error / samples.len() as f32, errors.sum::<f32>() / held_out.len() as f32);
    }
    model.quantised()
}
