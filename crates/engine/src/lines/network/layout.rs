//! The network's weights, as one list of rows, and the arithmetic that training shares with play.

use crate::lines::patterns::Pattern;
use std::array;

pub const WIDTH: usize = 32;
pub type Row = [f32; WIDTH];

// The first row of each part. A window's row is the sum of one row from each of the first four.
pub const EVERY_WINDOW: usize = 0;
/// There is a row for each pair of the mover's pattern and the opponent's.
pub const PATTERNS: usize = EVERY_WINDOW + 1;
/// There is a row for each way that a player's marks can lie on the two sides of a cell.
pub const OWN_MARKS: usize = PATTERNS + Pattern::ALL.len().pow(2);
pub(super) const OTHER_MARKS: usize = OWN_MARKS + MARKINGS;
/// The next two parts are layers. Each has a row for each input, and then its biases.
pub const SUMMARY: usize = OTHER_MARKS + MARKINGS;
pub const POLICY_HEAD: usize = SUMMARY + WIDTH + 1;
pub const VALUE_HEAD: usize = POLICY_HEAD + WIDTH + 1;
/// A move's bonus for where it lies from the last move, and from the one before.
pub const NEARNESS: usize = VALUE_HEAD + 1;
pub const ROWS: usize = NEARNESS + 2;

/// A side of four cells has 31 codes, and the two sides' order does not matter.
const MARKINGS: usize = 31 * 32 / 2;

/// What 1.0 is stored as: before `SUMMARY`, and from there on.
pub const WINDOW_UNIT: f32 = 256.0;
pub const WEIGHT_UNIT: f32 = 1024.0;
/// What 1.0 is in a cell's signal, and in its features. A feature is half its signal's square,
/// and in these units that is the product less its low 15 bits, which takes one wasm instruction.
pub(super) const SIGNAL_UNIT: f32 = 2048.0;
pub const FEATURE_UNIT: f32 = 2.0 * SIGNAL_UNIT * SIGNAL_UNIT / 32768.0;
/// The cells' features are scaled down as they are added, since there are hundreds.
pub const POOLING: f32 = 0.125;

/// The slope of the summary's ReLU below zero. With none, many of its units die in training.
pub const LEAK: f32 = 0.0625;

#[inline]
pub fn leaky(value: f32) -> f32 {
    if value > 0.0 { value } else { value * LEAK }
}

#[inline]
pub fn layer(rows: &[Row], inputs: &Row) -> Row {
    let mut outputs = rows[WIDTH];
    for (row, &input) in rows.iter().zip(inputs) {
        add_scaled(&mut outputs, row, input);
    }
    outputs
}

#[inline]
pub fn add_scaled(sums: &mut Row, terms: &Row, factor: f32) {
    for (sum, term) in sums.iter_mut().zip(terms) {
        *sum += term * factor;
    }
}

/// Keeps four running sums, since the compiler may not reorder one to use SIMD.
#[inline]
pub fn dot(a: &Row, b: &Row) -> f32 {
    let mut sums = [0.0; 4];
    for (a, b) in a.as_chunks::<4>().0.iter().zip(b.as_chunks::<4>().0) {
        sums = array::from_fn(|lane| sums[lane] + a[lane] * b[lane]);
    }
    sums.iter().sum()
}
