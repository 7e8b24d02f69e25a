//! The learnt weights, quantised: a sparse first layer, and two small dense ones for each head.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::early_network;
use super::features::{HEADS, INPUTS};
use crate::rules::Rules;

/// How many units the first layer has.
pub const FIRST_WIDTH: usize = 384;
pub const SECOND_WIDTH: usize = 32;
/// The integer that stands for 1.0 in the first layer, whose outputs are clipped to it.
pub const FIRST_SCALE: i16 = 512;
/// The same for the second layer's weights.
pub const SECOND_SCALE: i16 = 1024;

/// A network's file is these bytes, little-endian.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct Network {
    /// The feature transformer: by input, then by unit.
    pub first: [[i16; FIRST_WIDTH]; INPUTS],
    pub first_bias: [i16; FIRST_WIDTH],
    pub heads: [NetworkHead; HEADS],
}

/// The layers after the first, for one kind of position.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct NetworkHead {
    /// By pair of inputs, then by unit: the order in which a vector multiply-add takes them.
    pub second: [[[i16; 2]; SECOND_WIDTH]; FIRST_WIDTH / 2],
    pub second_bias: [f32; SECOND_WIDTH],
    /// Gives the log-odds of the mover's expected result.
    pub output: [f32; SECOND_WIDTH],
}

const _: () = assert!(cfg!(target_endian = "little"), "the networks' files are little-endian");

impl Network {
    /// Gives nothing unless the bytes are the size of a network, of today's shape or the first release's.
    pub fn from_bytes(bytes: &[u8]) -> Option<Box<Self>> {
        if bytes.len() != size_of::<Self>() {
            return early_network::widen(bytes);
        }
        let mut network = bytemuck::zeroed_box::<Self>();
        bytemuck::bytes_of_mut(&mut *network).copy_from_slice(bytes);
        Some(network)
    }

    pub(super) fn shipped(rules: Rules) -> &'static Self {
        static STANDARD: LazyLock<Box<Network>> =
            LazyLock::new(|| embedded(include_bytes!("../../assets/networks/standard.bin")));
        static BEAD: LazyLock<Box<Network>> =
            LazyLock::new(|| embedded(include_bytes!("../../assets/networks/bead.bin")));
        static DIMY: LazyLock<Box<Network>> =
            LazyLock::new(|| embedded(include_bytes!("../../assets/networks/dimy.bin")));
        static VELA: LazyLock<Box<Network>> =
            LazyLock::new(|| embedded(include_bytes!("../../assets/networks/vela.bin")));
        match rules {
            Rules::Standard => &STANDARD,
            Rules::Bead => &BEAD,
            Rules::Dimy => &DIMY,
            Rules::Vela => &VELA,
        }
    }
}

fn embedded(bytes: &[u8]) -> Box<Network> {
    Network::from_bytes(bytes).expect("the shipped networks are whole")
}
