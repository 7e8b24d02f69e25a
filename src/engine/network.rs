//! The learnt weights, quantised: a sparse first layer, and two small dense ones for each head.
//!
//! A network's file is its first layers and then its heads, as they lie in memory, little-endian.

use std::sync::LazyLock;

use bytemuck::{Pod, Zeroable};

use super::features::{HEADS, INPUTS};
use crate::rules::Rules;

/// How many units the first layer has.
pub const FIRST_WIDTH: usize = 384;
pub const SECOND_WIDTH: usize = 32;
/// The integer that stands for 1.0 in the first layer, whose outputs are clipped to it.
pub const FIRST_SCALE: i16 = 512;
/// The same for the second layer's weights.
pub const SECOND_SCALE: i16 = 1024;

pub struct Network {
    /// One for each head or, where there are too few samples to train so many, one for all.
    pub first_layers: Vec<FirstLayer>,
    /// [`HEADS`] of them.
    pub heads: Vec<NetworkHead>,
}

/// The feature transformer.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct FirstLayer {
    /// By input, then by unit.
    pub weights: [[i16; FIRST_WIDTH]; INPUTS],
    pub bias: [i16; FIRST_WIDTH],
}

/// The layers after the first, for one kind of position.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C, align(64))]
pub struct NetworkHead {
    /// By pair of inputs, then by unit: the order in which a vector multiply-add takes them.
    pub second: [[[i16; 2]; SECOND_WIDTH]; FIRST_WIDTH / 2],
    pub second_bias: [f32; SECOND_WIDTH],
    /// Gives the log-odds of the mover's expected result.
    pub output: [f32; SECOND_WIDTH],
}

const _: () = assert!(cfg!(target_endian = "little"), "the networks' files are little-endian");

impl Network {
    pub fn zeroed(first_layers: usize) -> Self {
        Self { first_layers: bytemuck::zeroed_vec(first_layers), heads: bytemuck::zeroed_vec(HEADS) }
    }

    /// Gives nothing unless the bytes are the size of a network.
    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (first_layers, heads) = bytes.split_at(bytes.len().saturating_sub(HEADS * size_of::<NetworkHead>()));
        if ![1, HEADS].map(|count| count * size_of::<FirstLayer>()).contains(&first_layers.len()) {
            return None;
        }
        Some(Self {
            first_layers: bytemuck::pod_collect_to_vec(first_layers),
            heads: bytemuck::pod_collect_to_vec(heads),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        [bytemuck::cast_slice(&self.first_layers), bytemuck::cast_slice(&self.heads)].concat()
    }

    #[inline(always)]
    pub fn first_layer(&self, head: usize) -> &FirstLayer {
        self.first_layers.get(head).unwrap_or(&self.first_layers[0])
    }

    pub(super) fn shipped(rules: Rules) -> &'static Self {
        static STANDARD: LazyLock<Network> =
            LazyLock::new(|| embedded(include_bytes!("../../assets/networks/standard.bin")));
        static BEAD: LazyLock<Network> = LazyLock::new(|| embedded(include_bytes!("../../assets/networks/bead.bin")));
        static DIMY: LazyLock<Network> = LazyLock::new(|| embedded(include_bytes!("../../assets/networks/dimy.bin")));
        static VELA: LazyLock<Network> = LazyLock::new(|| embedded(include_bytes!("../../assets/networks/vela.bin")));
        match rules {
            Rules::Standard => &STANDARD,
            Rules::Bead => &BEAD,
            Rules::Dimy => &DIMY,
            Rules::Vela => &VELA,
        }
    }
}

fn embedded(bytes: &[u8]) -> Network {
    Network::from_bytes(bytes).expect("the shipped networks are whole")
}

#[test]
fn a_file_holds_one_first_layer_or_one_for_each_head() {
    for (rules, first_layers) in [(Rules::Standard, HEADS), (Rules::Dimy, 1)] {
        let bytes = Network::shipped(rules).to_bytes();
        let read = Network::from_bytes(&bytes).unwrap();
        assert!(read.first_layers.len() == first_layers && read.to_bytes() == bytes);
    }
    for wrong in [Vec::new(), Network::zeroed(0).to_bytes(), Network::zeroed(2).to_bytes()] {
        assert!(Network::from_bytes(&wrong).is_none());
    }
}
