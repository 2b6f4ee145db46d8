//! A row of whole numbers, in SIMD registers.

use super::layout::{Row, WIDTH};
use std::{
    array,
    ops::{Add, Sub},
};
use wide::{i16x8, i32x4};

const REGISTERS: usize = WIDTH / 8;

/// It is aligned so that a row fills one cache line.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(align(64))]
pub struct Features([i16x8; REGISTERS]);

impl Features {
    #[inline]
    pub fn new(numbers: [i16; WIDTH]) -> Self {
        Self(array::from_fn(|index| i16x8::new(numbers.as_chunks().0[index])))
    }

    /// A cell's features, from its signal: zero for a negative number, and else its square.
    /// Squaring multiplies the lines together, so that a crossing counts for more than its parts.
    #[inline]
    pub fn activated(self) -> Self {
        let positive = self.zip(Self::default(), i16x8::max);
        positive.zip(positive, i16x8::mul_scale_round)
    }

    #[inline]
    pub fn dot(self, other: Self) -> i32 {
        let products = self.0.into_iter().zip(other.0).map(|(a, b)| a.dot(b));
        products.fold(i32x4::ZERO, Add::add).reduce_add()
    }

    #[inline]
    pub fn to_floats(self) -> Row {
        let numbers = self.0.map(i16x8::to_array);
        array::from_fn(|index| f32::from(numbers.as_flattened()[index]))
    }

    #[inline]
    fn zip(self, other: Self, combine: impl Fn(i16x8, i16x8) -> i16x8) -> Self {
        Self(array::from_fn(|index| combine(self.0[index], other.0[index])))
    }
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
