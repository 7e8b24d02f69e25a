//! Adam with decoupled weight decay, and a learning rate that warms up and then falls to zero.

use multiversion::multiversion;

use super::float_network::{FloatNetwork, WEIGHT_LIMIT};

/// The warm-up stands in for Adam's bias correction.
const WARM_UP_STEPS: f32 = 200.0;
const WEIGHT_DECAY: f32 = 0.02;

pub struct AdamW {
    /// For each weight, a moving average of its gradient.
    first_moments: FloatNetwork,
    /// The same for its squared gradient.
    second_moments: FloatNetwork,
    peak_learning_rate: f32,
    steps_taken: usize,
    total_steps: usize,
}

impl AdamW {
    pub fn new(network: &FloatNetwork, peak_learning_rate: f32, total_steps: usize) -> Self {
        Self {
            first_moments: network.zeroed_like(),
            second_moments: network.zeroed_like(),
            peak_learning_rate,
            steps_taken: 0,
            total_steps,
        }
    }

    pub fn step(&mut self, network: &mut FloatNetwork, gradient: &mut FloatNetwork) {
        self.steps_taken += 1;
        let rate = self.learning_rate();
        let moments = self.first_moments.weights().into_iter().zip(self.second_moments.weights());
        for ((weights, slopes), (first, second)) in network.weights().into_iter().zip(gradient.weights()).zip(moments) {
            update(weights, slopes, first, second, rate);
        }
    }

    fn learning_rate(&self) -> f32 {
        let warm_up = (self.steps_taken as f32 / WARM_UP_STEPS).min(1.0);
        let left = 1.0 - self.steps_taken as f32 / self.total_steps as f32;
        self.peak_learning_rate * warm_up * left
    }
}

#[multiversion(targets("x86_64+avx2"))]
fn update(weights: &mut [f32], slopes: &[f32], first_moments: &mut [f32], second_moments: &mut [f32], rate: f32) {
    debug_assert_eq!(weights.len(), slopes.len());
    let moments = first_moments.iter_mut().zip(second_moments);
    for ((weight, &slope), (first, second)) in weights.iter_mut().zip(slopes).zip(moments) {
        // The tiny terms keep idle weights out of the denormal range, which is very slow.
        *first = 0.9 * *first + 0.1 * slope + 1e-20;
        *second = 0.995 * *second + 0.005 * slope * slope + 1e-12;
        let change = rate * (*first / second.sqrt() + WEIGHT_DECAY * *weight);
        *weight = (*weight - change).clamp(-WEIGHT_LIMIT, WEIGHT_LIMIT);
    }
}
