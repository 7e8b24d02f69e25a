//! The learnt weights: a sparse first layer, and two small dense ones for each head.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::features::{HEADS, INPUTS};
use crate::rules::Rules;

pub const FIRST: usize = 256;
pub const SECOND: usize = 32;
/// The integer that stands for 1.0 in the first layer, whose outputs are clipped to it.
pub const FIRST_UNIT: i16 = 512;
/// The same for the second layer's weights.
pub const SECOND_UNIT: i16 = 1024;

/// A network's file is these bytes, little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    pub first: [[i16; FIRST]; INPUTS],
    pub first_bias: [i16; FIRST],
    pub heads: [Head; HEADS],
}

#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Head {
    /// By pair of inputs, then by output.
    pub second: [[[i16; 2]; SECOND]; FIRST / 2],
    pub second_bias: [f32; SECOND],
    /// Gives the log-odds of the mover's expected result.
    pub output: [f32; SECOND],
}

const _: () = assert!(cfg!(target_endian = "little"), "the networks' files are little-endian");

impl Network {
    /// Gives nothing unless the bytes are the size of a network.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        let mut network = bytemuck::zeroed_box::<Self>();
        (bytes.len() == size_of::<Self>()).then(|| {
            bytemuck::bytes_of_mut(&mut *network).copy_from_slice(bytes);
            network
        })
    }

    pub fn shipped(rules: Rules) -> &'static Self {
        static NETWORKS: LazyLock<[Box<Network>; 3]> = LazyLock::new(|| {
            let files: [&[u8]; 3] = [
                include_bytes!("../../assets/networks/standard.bin"),
                include_bytes!("../../assets/networks/bead.bin"),
                include_bytes!("../../assets/networks/dimy.bin"),
            ];
            files.map(|bytes| Network::from_bytes(bytes).expect("the shipped networks have today's shape"))
        });
        &NETWORKS[rules as usize]
    }
}
