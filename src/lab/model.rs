//! The network in floating point, with its gradient.

use std::array::from_fn;

use bytemuck::{Pod, Zeroable};
use multiversion::multiversion;

use crate::engine::features::{Features, HEADS, INPUTS};
use crate::engine::network::{FIRST, FIRST_UNIT, Network, SECOND, SECOND_UNIT};

/// Keeps the quantised sums far from overflow.
pub const WEIGHT_LIMIT: f32 = 4.0;
/// A small cost on each active unit of the first layer, since the engine skips the idle ones.
const SPARSITY: f32 = 0.0001;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Model {
    first: [[f32; FIRST]; INPUTS],
    first_bias: [f32; FIRST],
    heads: [Head; HEADS],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct Head {
    /// By input, so that the inputs which are off can be skipped.
    second: [[f32; SECOND]; FIRST],
    second_bias: [f32; SECOND],
    output: [f32; SECOND],
}

impl Model {
    pub fn random(rng: &mut fastrand::Rng) -> Box<Self> {
        let mut model = bytemuck::zeroed_box::<Self>();
        model.weights().iter_mut().for_each(|weight| *weight = (rng.f32() - 0.5) * 0.2);
        model.first_bias = [0.2; FIRST];
        model
    }

    pub fn weights(&mut self) -> &mut [f32] {
        bytemuck::cast_slice_mut(std::slice::from_mut(self))
    }

    pub fn quantised(&self) -> Box<Network> {
        let whole = |unit: i16| move |weight: f32| (weight * f32::from(unit)).round() as i16;
        let mut network = bytemuck::zeroed_box::<Network>();
        network.first = self.first.map(|row| row.map(whole(FIRST_UNIT)));
        network.first_bias = self.first_bias.map(whole(FIRST_UNIT));
        for (to, from) in network.heads.iter_mut().zip(&self.heads) {
            to.second = from_fn(|pair| {
                from_fn(|unit| from_fn(|half| from.second[2 * pair + half][unit]).map(whole(SECOND_UNIT)))
            });
            (to.second_bias, to.output) = (from.second_bias, from.output);
        }
        network
    }
}

#[inline(always)]
fn add<const N: usize>(to: &mut [f32; N], from: &[f32; N], times: f32) {
    to.iter_mut().zip(from).for_each(|(to, from)| *to += from * times);
}

/// Summed in eight lanes, since the compiler may not reorder a plain sum of floats.
#[inline(always)]
fn dot(a: &[f32; SECOND], b: &[f32; SECOND]) -> f32 {
    let mut lanes = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        (0..8).for_each(|lane| lanes[lane] += a[lane] * b[lane]);
    }
    (lanes[0] + lanes[4] + (lanes[2] + lanes[6])) + (lanes[1] + lanes[5] + (lanes[3] + lanes[7]))
}

/// The indices of the values that pass `test`, found without branching.
#[inline(always)]
fn passing(values: &[f32; FIRST], test: impl Fn(f32) -> bool) -> impl Iterator<Item = usize> + Clone {
    let (mut indices, mut count) = ([0_u16; FIRST], 0);
    for (index, &value) in (0..).zip(values) {
        indices[count % FIRST] = index;
        count += usize::from(test(value));
    }
    (0..count).map(move |at| usize::from(indices[at % FIRST]) % FIRST)
}

/// Adds one sample's gradient of the cross-entropy to `gradient`, and returns its squared error.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
pub fn learn(model: &Model, gradient: &mut Model, features: &Features, label: f32) -> f32 {
    let mut first = model.first_bias;
    for (plane, &points) in features.planes.iter().enumerate() {
        for point in points {
            add(&mut first, &model.first[Features::input(plane, point)], 1.0);
        }
    }
    let (head, head_gradient) = (&model.heads[features.head], &mut gradient.heads[features.head]);
    let active = passing(&first, |sum| sum > 0.0);
    let mut second = head.second_bias;
    for unit in active.clone() {
        add(&mut second, &head.second[unit], first[unit].min(1.0));
    }
    second.iter_mut().for_each(|sum| *sum = sum.max(0.0));
    let error = 1.0 / (1.0 + (-dot(&second, &head.output)).exp()) - label;

    add(&mut head_gradient.output, &second, error);
    let second_error: [f32; SECOND] = from_fn(|unit| if second[unit] > 0.0 { error * head.output[unit] } else { 0.0 });
    add(&mut head_gradient.second_bias, &second_error, 1.0);
    let mut first_error = [0.0; FIRST];
    for unit in active {
        add(&mut head_gradient.second[unit], &second_error, first[unit].min(1.0));
        first_error[unit] = dot(&head.second[unit], &second_error) * f32::from(first[unit] < 1.0) + SPARSITY;
    }
    add(&mut gradient.first_bias, &first_error, 1.0);
    for (plane, &points) in features.planes.iter().enumerate() {
        for point in points {
            add(&mut gradient.first[Features::input(plane, point)], &first_error, 1.0);
        }
    }
    error * error
}
