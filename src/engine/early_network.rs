//! Networks of the first release's shape, which is a corner of today's: its first planes and its first units.

use bytemuck::{Pod, Zeroable};

use super::features::Plane;
use super::network::{Network, SECOND_WIDTH};

const INPUTS: usize = 6 * Plane::INPUTS;
const FIRST_WIDTH: usize = 256;

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct EarlyNetwork {
    first: [[i16; FIRST_WIDTH]; INPUTS],
    first_bias: [i16; FIRST_WIDTH],
    /// For quiet positions and for those with a capture, at every stage.
    heads: [EarlyHead; 2],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
struct EarlyHead {
    second: [[[i16; 2]; SECOND_WIDTH]; FIRST_WIDTH / 2],
    second_bias: [f32; SECOND_WIDTH],
    output: [f32; SECOND_WIDTH],
}

impl Network {
    /// One that gives the same scores, with zero for each weight that the file lacks.
    pub fn from_early_bytes(bytes: &[u8]) -> Option<Self> {
        let early: EarlyNetwork = bytemuck::try_pod_read_unaligned(bytes).ok()?;
        let mut network = Self::zeroed(1);
        let first_layer = &mut network.first_layers[0];
        for (weights, early) in first_layer.weights.iter_mut().zip(&early.first) {
            weights[..FIRST_WIDTH].copy_from_slice(early);
        }
        first_layer.bias[..FIRST_WIDTH].copy_from_slice(&early.first_bias);
        for (head, early) in network.heads.iter_mut().zip(early.heads.iter().cycle()) {
            head.second[..FIRST_WIDTH / 2].copy_from_slice(&early.second);
            head.second_bias = early.second_bias;
            head.output = early.output;
        }
        Some(network)
    }
}
