//! A row of whole numbers, in SIMD registers.

use super::layout::{LEAK, LENT, POOLING, Row, WIDTH};
use std::{
    array,
    ops::{Add, Sub},
};
use wide::{i16x8, i32x4, i32x8};

const REGISTERS: usize = WIDTH / 8;
const _: () = assert!(LENT == 8, "the lent features fill the last register");

/// It is aligned so that a row fills one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Features(pub(super) [i16x8; REGISTERS]);

impl Features {
    /// Rounds a row of weights, so that 1.0 becomes `unit`.
    pub fn rounded(row: Row, unit: f32) -> Self {
        let numbers = row.map(|weight| (weight * unit).round() as i16);
        Self(array::from_fn(|index| i16x8::new(numbers.as_chunks().0[index])))
    }

    /// A cell's features, from its signal: zero for a negative number, and else its square.
    /// Squaring multiplies the lines together, so that a crossing counts for more than its parts.
    #[inline]
    pub fn activated(self) -> Self {
        Self(self.0.map(squared_relu))
    }

    /// Applies the leaky ReLU.
    #[inline]
    pub fn leaky(self) -> Self {
        const LEAK_BITS: u32 = ((1.0 / LEAK) as u32).ilog2();
        Self(self.0.map(|numbers| numbers.max(numbers >> LEAK_BITS)))
    }

    #[inline]
    pub fn dot(self, other: Self) -> i32 {
        let products = self.0.into_iter().zip(other.0).map(|(a, b)| a.dot(b));
        products.fold(i32x4::ZERO, Add::add).reduce_add()
    }

    #[inline]
    pub fn lent(self) -> i16x8 {
        self.0[REGISTERS - 1]
    }

    #[inline]
    pub fn with_lent(mut self, lent: i16x8) -> Self {
        self.0[REGISTERS - 1] = lent;
        self
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        Self(array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
}

/// Squares what is positive, and drops the low 15 bits of the square.
#[inline]
pub fn squared_relu(numbers: i16x8) -> i16x8 {
    let positive = numbers.max(i16x8::ZERO);
    positive.mul_scale_round(positive)
}

impl Add for Features {
    type Output = Self;
    #[inline]
    fn add(self, other: Self) -> Self {
        self.zip(other, Add::add)
    }
}

impl Sub for Features {
    type Output = Self;
    #[inline]
    fn sub(self, other: Self) -> Self {
        self.zip(other, Sub::sub)
    }
}

/// A sum of many cells' features, which would overflow `Features`.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Total([i32x8; REGISTERS]);

impl Total {
    #[inline]
    pub fn add(&mut self, features: Features) {
        for (sum, term) in self.0.iter_mut().zip(features.0) {
            *sum += i32x8::from_i16x8(term);
        }
    }

    /// Scales the sum down by `POOLING`.
    #[inline]
    pub fn pooled(&self) -> Features {
        const POOLING_BITS: u32 = ((1.0 / POOLING) as u32).ilog2();
        Features(self.0.map(|sum| i16x8::from_i32x8_saturate(sum >> POOLING_BITS)))
    }
}
