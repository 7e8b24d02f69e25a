//! The network in floating point, as it is trained, and its gradient.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;

use crate::engine::features::{Features, HEADS, INPUTS, PLANES, Plane};
use crate::engine::network::{FIRST_SCALE, FIRST_WIDTH, Network, SECOND_SCALE, SECOND_WIDTH};

/// Keeps the quantised sums far from overflow.
pub const WEIGHT_LIMIT: f32 = 4.0;
/// A small cost on each active unit of the first layer, since the engine skips the idle ones.
const SPARSITY_PENALTY: f32 = 0.0001;

/// One number for each weight of a [`Network`]: the weight itself, its gradient, or a moment of that.
pub struct FloatNetwork {
    first_layers: Vec<FloatFirstLayer>,
    heads: Vec<FloatHead>,
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct FloatFirstLayer {
    weights: [[f32; FIRST_WIDTH]; INPUTS],
    bias: [f32; FIRST_WIDTH],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
struct FloatHead {
    /// By input, so that the inputs which are off can be skipped.
    second: [[f32; SECOND_WIDTH]; FIRST_WIDTH],
    second_bias: [f32; SECOND_WIDTH],
    output: [f32; SECOND_WIDTH],
}

impl FloatNetwork {
    fn zeroed(first_layers: usize) -> Self {
        Self { first_layers: bytemuck::zeroed_vec(first_layers), heads: bytemuck::zeroed_vec(HEADS) }
    }

    /// Of the same shape as this one.
    pub fn zeroed_like(&self) -> Self {
        Self::zeroed(self.first_layers.len())
    }

    /// With one first layer.
    pub fn random(rng: &mut fastrand::Rng) -> Self {
        let mut network = Self::zeroed(1);
        for weight in network.weights().into_iter().flatten() {
            *weight = (rng.f32() - 0.5) * 0.2;
        }
        // A unit that starts idle would never learn.
        network.first_layers[0].bias = [0.2; FIRST_WIDTH];
        // Heads that start alike ask the same of the first layer, so the rarer ones gain from the rest.
        network.heads = vec![network.heads[0]; HEADS];
        network
    }

    /// Gives each head a copy of the first layer, if they share one.
    pub fn split(&mut self) {
        for _ in self.first_layers.len()..HEADS {
            self.first_layers.extend_from_within(..1);
        }
    }

    /// All the numbers: those of the first layers, and those of the heads.
    pub fn weights(&mut self) -> [&mut [f32]; 2] {
        [bytemuck::cast_slice_mut(&mut self.first_layers), bytemuck::cast_slice_mut(&mut self.heads)]
    }

    pub fn quantised(&self) -> Network {
        let mut network = Network::zeroed(self.first_layers.len());
        for (to, from) in network.first_layers.iter_mut().zip(&self.first_layers) {
            for (to, from) in to.weights.iter_mut().zip(&from.weights) {
                *to = from.map(|weight| quantise(weight, FIRST_SCALE));
            }
            to.bias = from.bias.map(|bias| quantise(bias, FIRST_SCALE));
        }
        for (to, from) in network.heads.iter_mut().zip(&self.heads) {
            for (input, weights) in from.second.iter().enumerate() {
                for (unit, &weight) in weights.iter().enumerate() {
                    to.second[input / 2][unit][input % 2] = quantise(weight, SECOND_SCALE);
                }
            }
            to.second_bias = from.second_bias;
            to.output = from.output;
        }
        network
    }
}

impl From<&Network> for FloatNetwork {
    fn from(quantised: &Network) -> Self {
        let mut network = Self::zeroed(quantised.first_layers.len());
        for (to, from) in network.first_layers.iter_mut().zip(&quantised.first_layers) {
            for (to, from) in to.weights.iter_mut().zip(&from.weights) {
                *to = from.map(|weight| dequantise(weight, FIRST_SCALE));
            }
            to.bias = from.bias.map(|bias| dequantise(bias, FIRST_SCALE));
        }
        for (to, from) in network.heads.iter_mut().zip(&quantised.heads) {
            to.second = from_fn(|input| from.second[input / 2].map(|pair| dequantise(pair[input % 2], SECOND_SCALE)));
            to.second_bias = from.second_bias;
            to.output = from.output;
        }
        network
    }
}

fn dequantise(weight: i16, scale: i16) -> f32 {
    f32::from(weight) / f32::from(scale)
}

fn quantise(weight: f32, scale: i16) -> i16 {
    (weight * f32::from(scale)).round() as i16
}

#[inline(always)]
fn add_scaled<const N: usize>(to: &mut [f32; N], from: &[f32; N], times: f32) {
    for (to, from) in to.iter_mut().zip(from) {
        *to += from * times;
    }
}

/// Summed in eight lanes, since the compiler may not reorder a plain sum of floats.
#[inline(always)]
fn dot(a: &[f32; SECOND_WIDTH], b: &[f32; SECOND_WIDTH]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        for lane in 0..8 {
            lanes[lane] += a[lane] * b[lane];
        }
    }
    (lanes[0] + lanes[4] + (lanes[2] + lanes[6])) + (lanes[1] + lanes[5] + (lanes[3] + lanes[7]))
}

/// The units whose sums are positive, found without branching.
#[inline(always)]
fn active_units(sums: &[f32; FIRST_WIDTH]) -> impl Iterator<Item = usize> + Clone + use<> {
    let mut units = [0_u16; FIRST_WIDTH];
    let mut count = 0;
    for (unit, &sum) in (0..).zip(sums) {
        units[count] = unit;
        count += usize::from(sum > 0.0);
    }
    (0..count).map(move |at| usize::from(units[at]))
}

/// Adds one sample's gradient of the cross-entropy to `gradient`, and returns its squared error.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn backpropagate(network: &FloatNetwork, gradient: &mut FloatNetwork, features: &Features, label: f32) -> f32 {
    // The forward pass, as the engine makes it in integers.
    let layer = features.head % network.first_layers.len();
    let first_layer = &network.first_layers[layer];
    let mut first = first_layer.bias;
    let mut inputs = [0; INPUTS];
    let mut count = 0;
    features.each_change(&[Plane::default(); PLANES], |input, _| {
        inputs[count] = input as u16;
        count += 1;
    });
    let inputs = inputs[..count].iter().map(|&input| usize::from(input));
    for input in inputs.clone() {
        add_scaled(&mut first, &first_layer.weights[input], 1.0);
    }
    let head = &network.heads[features.head];
    let active = active_units(&first);
    let mut second = head.second_bias;
    for unit in active.clone() {
        add_scaled(&mut second, &head.second[unit], first[unit].min(1.0));
    }
    for sum in &mut second {
        *sum = sum.max(0.0);
    }
    let log_odds = dot(&second, &head.output);
    let prediction = 1.0 / (1.0 + (-log_odds).exp());

    // The backward pass. Each error is the loss's derivative by a layer's sums.
    let error = prediction - label;
    let head_gradient = &mut gradient.heads[features.head];
    add_scaled(&mut head_gradient.output, &second, error);
    let second_error: [f32; SECOND_WIDTH] =
        from_fn(|unit| if second[unit] > 0.0 { error * head.output[unit] } else { 0.0 });
    add_scaled(&mut head_gradient.second_bias, &second_error, 1.0);
    let mut first_error = [0.0; FIRST_WIDTH];
    for unit in active {
        add_scaled(&mut head_gradient.second[unit], &second_error, first[unit].min(1.0));
        // A clipped unit passes no error back.
        let slope = f32::from(first[unit] < 1.0);
        first_error[unit] = dot(&head.second[unit], &second_error) * slope + SPARSITY_PENALTY;
    }
    let first_gradient = &mut gradient.first_layers[layer];
    add_scaled(&mut first_gradient.bias, &first_error, 1.0);
    for input in inputs {
        add_scaled(&mut first_gradient.weights[input], &first_error, 1.0);
    }
    error * error
}

#[test]
fn a_network_is_unchanged_by_a_trip_through_floating_point_and_splitting_copies_its_first_layer() {
    let shared = FloatNetwork::random(&mut fastrand::Rng::with_seed(1)).quantised();
    let mut network = FloatNetwork::from(&shared);
    assert!(network.quantised().to_bytes() == shared.to_bytes());

    network.split();
    let split = network.quantised();
    assert_eq!(split.first_layers.len(), HEADS);
    assert!(split.first_layers.iter().all(|layer| layer.weights == shared.first_layers[0].weights));
}
