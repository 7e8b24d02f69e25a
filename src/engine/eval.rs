//! Runs the network, updating its first layer from the last position seen.

use super::Score;
use super::features::{Features, PLANES};
use super::network::{FIRST, FIRST_UNIT, Head, Network, SECOND, SECOND_UNIT};
use crate::rules::{Bitboard, Position};

/// The first layer's sums for some set of planes.
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Accumulator {
    sums: [i16; FIRST],
    planes: [Bitboard; PLANES],
}

pub struct Evaluator<'a> {
    network: &'a Network,
    /// One for each side to move, since positions searched in a row differ by a few stones.
    accumulators: [Accumulator; 2],
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, accumulators: [Accumulator { sums: network.first_bias, planes: [Bitboard::EMPTY; PLANES] }; 2] }
    }

    pub fn evaluate(&mut self, position: &Position) -> Score {
        #[cfg(target_arch = "x86_64")]
        if is_x86_feature_detected!("avx2") {
            // SAFETY: the processor has AVX2, which is all that the function asks.
            #[allow(unsafe_code)]
            return unsafe { avx2::evaluate(self, position) };
        }
        self.evaluate_with(position, second_layer)
    }

    #[inline(always)]
    fn evaluate_with(
        &mut self,
        position: &Position,
        second_layer: impl Fn(&Head, &[i16; FIRST]) -> [i32; SECOND],
    ) -> Score {
        let features = Features::of(position.rules(), position.stones());
        let accumulator = &mut self.accumulators[position.side_to_move() as usize];
        let mut sums = accumulator.sums;
        for (plane, (&now, &before)) in features.planes.iter().zip(&accumulator.planes).enumerate() {
            for point in now ^ before {
                // One loop for both signs, since a mispredicted branch costs more than the product.
                let sign = if now.contains(point) { 1 } else { -1 };
                for (sum, weight) in sums.iter_mut().zip(&self.network.first[Features::input(plane, point)]) {
                    *sum = sum.wrapping_add(weight.wrapping_mul(sign));
                }
            }
        }
        *accumulator = Accumulator { sums, planes: features.planes };
        for sum in &mut sums {
            *sum = (*sum).clamp(0, FIRST_UNIT);
        }
        let head = &self.network.heads[features.head];
        let scale = 1.0 / (f32::from(FIRST_UNIT) * f32::from(SECOND_UNIT));
        // Summed in eight lanes, since the compiler may not reorder a plain sum of floats.
        let mut lanes = [0.0; 8];
        for (unit, sum) in second_layer(head, &sums).into_iter().enumerate() {
            lanes[unit % 8] += (sum as f32 * scale + head.second_bias[unit]).max(0.0) * head.output[unit];
        }
        Score::from_log_odds(lanes.iter().sum())
    }
}

fn second_layer(head: &Head, inputs: &[i16; FIRST]) -> [i32; SECOND] {
    let mut sums = [0; SECOND];
    for (pair, weights) in inputs.as_chunks::<2>().0.iter().zip(&head.second).filter(|(pair, _)| **pair != [0, 0]) {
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

    #[target_feature(enable = "avx2")]
    pub fn evaluate(evaluator: &mut Evaluator, position: &Position) -> Score {
        evaluator.evaluate_with(position, |head, inputs| second_layer(head, inputs))
    }

    /// Most pairs of inputs are zero; a mask picks out the rest.
    #[inline]
    #[target_feature(enable = "avx2")]
    fn second_layer(head: &Head, inputs: &[i16; FIRST]) -> [i32; SECOND] {
        let mut sums = [_mm256_setzero_si256(); SECOND / 8];
        for (inputs, weights) in inputs.as_chunks::<128>().0.iter().zip(head.second.as_chunks::<64>().0) {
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
    let network = Network::shipped(Rules::Standard);
    let mut running = Evaluator::new(network);
    for game in (0..10).map(|seed| crate::rules::tests::random_game(Rules::Standard, seed)) {
        for position in game.turns().iter().map(|chain| chain.start()) {
            assert_eq!(running.evaluate(position), Evaluator::new(network).evaluate_with(position, second_layer));
        }
    }
}
