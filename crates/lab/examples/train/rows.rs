//! Arithmetic on rows of floating-point numbers.

use noughts_engine::training::layout::{Row, WIDTH};
use std::array;

pub const ZERO: Row = [0.0; WIDTH];

#[inline]
pub fn add_scaled<const N: usize>(sums: &mut [f32; N], terms: &[f32; N], factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Keeps eight running sums, since the compiler may not reorder one to use SIMD.
#[inline]
pub fn dot<const N: usize>(a: &[f32; N], b: &[f32; N]) -> f32 {
    let mut sums = [0.0; 8];
    for (a, b) in a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0) {
        sums = array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}

#[inline]
pub fn relu<const N: usize>(numbers: [f32; N]) -> [f32; N] {
    array::from_fn(|at| if numbers[at] > 0.0 { numbers[at] } else { 0.0 })
}
