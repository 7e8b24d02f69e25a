//! Runs the network. As in NNUE, its first layer is updated from the last position seen.

use super::Score;
use super::features::{Features, HEADS, INPUTS, PLANES, Plane};
use super::network::{FIRST_SCALE, FIRST_WIDTH, Network, NetworkHead, SECOND_SCALE, SECOND_WIDTH};
use crate::rules::{BySide, Position};

/// The first layer is updated this many units at a time, since so many sums fit in the processor's registers.
const UNITS_AT_ONCE: usize = 192;

/// The first layer's sums for some set of planes.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Accumulator {
    sums: [i16; FIRST_WIDTH],
    /// The inputs that the sums include.
    planes: [Plane; PLANES],
}

pub struct Evaluator<'a> {
    network: &'a Network,
    /// By the side to move and by head: of those, two in a row differ in the fewest inputs.
    accumulators: BySide<[Accumulator; HEADS]>,
    /// Room for the inputs that have changed, each with 1 if it has come on and -1 if it has gone off.
    changes: [(u16, i16); INPUTS],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        let empty = |head| Accumulator { sums: network.first_layer(head).bias, planes: [Plane::default(); PLANES] };
        Self { network, accumulators: BySide::from_fn(|_| std::array::from_fn(empty)), changes: [(0, 0); INPUTS] }
    }

    pub fn evaluate(&mut self, position: &Position) -> Score {
        #[cfg(target_arch = "x86_64")]
        if avx2::is_available() {
            // SAFETY: the processor has all that the function asks.
            #[allow(unsafe_code)]
            return unsafe { avx2::evaluate(self, position) };
        }
        self.evaluate_with(position, second_layer)
    }

    /// Always inlined, so that all of it is compiled with its caller's processor features.
    #[inline(always)]
    fn evaluate_with(
        &mut self,
        position: &Position,
        second_layer: impl Fn(&NetworkHead, &[i16; FIRST_WIDTH]) -> [i32; SECOND_WIDTH],
    ) -> Score {
        let features = Features::of(position.rules(), position.stones());

        let accumulator = &mut self.accumulators[position.side_to_move()][features.head];
        let mut count = 0;
        features.each_change(&accumulator.planes, |input, is_on| {
            self.changes[count] = (input as u16, if is_on { 1 } else { -1 });
            count += 1;
        });
        accumulator.planes = features.planes;

        // First layer and clipped ReLU. One loop serves both signs, since a mispredicted branch costs more.
        let first_layer = self.network.first_layer(features.head);
        let mut activations = [0; FIRST_WIDTH];
        for part in 0..FIRST_WIDTH / UNITS_AT_ONCE {
            let mut sums = accumulator.sums.as_chunks::<UNITS_AT_ONCE>().0[part];
            for &(input, sign) in &self.changes[..count] {
                let weights = &first_layer.weights[usize::from(input)].as_chunks::<UNITS_AT_ONCE>().0[part];
                for (sum, weight) in sums.iter_mut().zip(weights) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            }
            accumulator.sums.as_chunks_mut().0[part] = sums;
            for (activation, sum) in activations.as_chunks_mut::<UNITS_AT_ONCE>().0[part].iter_mut().zip(sums) {
                *activation = sum.clamp(0, FIRST_SCALE);
            }
        }

        // Second layer, ReLU and output.
        let head = &self.network.heads[features.head];
        let scale = 1.0 / (f32::from(FIRST_SCALE) * f32::from(SECOND_SCALE));
        // Summed in eight lanes, since the compiler may not reorder a plain sum of floats.
        let mut lanes = [0.0; 8];
        for (unit, sum) in second_layer(head, &activations).into_iter().enumerate() {
            let activation = (sum as f32 * scale + head.second_bias[unit]).max(0.0);
            lanes[unit % 8] += activation * head.output[unit];
        }
        Score::from_log_odds(lanes.iter().sum())
    }
}

/// The second layer's sums, on any processor.
fn second_layer(head: &NetworkHead, inputs: &[i16; FIRST_WIDTH]) -> [i32; SECOND_WIDTH] {
    let mut sums = [0; SECOND_WIDTH];
    let (pairs, _) = inputs.as_chunks::<2>();
    for (pair, weights) in pairs.iter().zip(&head.second) {
        if *pair == [0, 0] {
            continue;
        }
        for (sum, weight) in sums.iter_mut().zip(weights) {
            *sum += i32::from(pair[0]) * i32::from(weight[0]) + i32::from(pair[1]) * i32::from(weight[1]);
        }
    }
    sums
}

#[cfg(target_arch = "x86_64")]
mod avx2 {
    use std::arch::x86_64::*;

    use bytemuck::cast;

    use super::*;

    #[inline]
    pub fn is_available() -> bool {
        is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("lzcnt")
            && is_x86_feature_detected!("popcnt")
    }

    #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
    pub fn evaluate(evaluator: &mut Evaluator, position: &Position) -> Score {
        evaluator.evaluate_with(position, |head, inputs| second_layer(head, inputs))
    }

    /// Most pairs of inputs are zero; a mask picks out the rest.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn second_layer(head: &NetworkHead, inputs: &[i16; FIRST_WIDTH]) -> [i32; SECOND_WIDTH] {
        let mut sums = [_mm256_setzero_si256(); SECOND_WIDTH / 8];
        for (inputs, weights) in inputs.as_chunks::<128>().0.iter().zip(head.second.as_chunks::<64>().0) {
            // One bit for each of 64 pairs. No input is negative, so a pair is positive unless both are zero.
            let mut active = 0_u64;
            for (index, &block) in inputs.as_chunks::<16>().0.iter().enumerate() {
                let positive = _mm256_cmpgt_epi32(cast(block), _mm256_setzero_si256());
                active |= (_mm256_movemask_ps(_mm256_castsi256_ps(positive)) as u64) << (8 * index);
            }
            while active != 0 {
                let index = active.trailing_zeros() as usize;
                active &= active - 1;
                let pair = _mm256_set1_epi32(cast(inputs.as_chunks::<2>().0[index]));
                for (sum, &weights) in sums.iter_mut().zip(weights[index].as_chunks::<8>().0) {
                    *sum = _mm256_add_epi32(*sum, _mm256_madd_epi16(pair, cast(weights)));
                }
            }
        }
        cast(sums)
    }
}

#[test]
fn updating_with_vectors_agrees_with_starting_afresh_without() {
    use crate::rules::Rules;
    use crate::rules::tests::random_game;

    let network = Network::shipped(Rules::Standard);
    let mut running = Evaluator::new(network);
    for seed in 0..10 {
        let game = random_game(Rules::Standard, seed);
        for position in game.turns().iter().map(|chain| chain.start()) {
            assert_eq!(running.evaluate(position), Evaluator::new(network).evaluate_with(position, second_layer));
        }
    }
}
