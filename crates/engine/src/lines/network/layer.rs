//! A fully connected layer, in whole numbers.

use super::{
    features::Features,
    layout::{FEATURE_UNIT, Row, WEIGHT_UNIT, WIDTH},
};
use std::array;
use wide::{i16x8, i32x4, i32x8};

/// One instruction multiplies two inputs by their weights for four outputs, and adds each pair of
/// products. So the weights are kept in such pairs.
pub struct Layer {
    weights: [[i16x8; WIDTH / 4]; WIDTH / 2],
    biases: [i32x4; WIDTH / 4],
}

impl Layer {
    /// Reads a row for each input, and then the biases.
    pub fn new(rows: &[Row]) -> Self {
        let weights = |pair: usize, four: usize| {
            let weight = |lane: usize| rows[2 * pair + lane % 2][4 * four + lane / 2];
            i16x8::new(array::from_fn(|lane| (weight(lane) * WEIGHT_UNIT) as i16))
        };
        let biases = rows[WIDTH].map(|bias| (bias * WEIGHT_UNIT * FEATURE_UNIT) as i32);
        Self {
            weights: array::from_fn(|pair| array::from_fn(|four| weights(pair, four))),
            biases: array::from_fn(|four| i32x4::new(biases.as_chunks().0[four])),
        }
    }

    /// The inputs are in `FEATURE_UNIT`s, and 1.0 in an output is `unit`, which is a power of two.
    #[inline]
    pub fn apply(&self, inputs: Features, unit: f32) -> Features {
        let pairs: [i32; WIDTH / 2] = bytemuck::cast(inputs.0);
        let mut sums = self.biases;
        for (pair, weights) in pairs.into_iter().zip(&self.weights) {
            let pair: i16x8 = bytemuck::cast(i32x4::splat(pair));
            sums = array::from_fn(|four| sums[four] + pair.dot(weights[four]));
        }
        let sums: [i32x8; WIDTH / 8] = bytemuck::cast(sums);
        let spare_bits = ((WEIGHT_UNIT * FEATURE_UNIT / unit) as u32).ilog2();
        Features(
            sums.map(|sum| {
                i16x8::from_i32x8_saturate((sum + (1 << (spare_bits - 1))) >> spare_bits)
            }),
        )
    }
}
