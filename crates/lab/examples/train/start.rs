//! The weights that training starts from, and how fast each row of them learns.

use super::{adam::Pace, model::parts, rows::ZERO, samples::Sample};
use fastrand::Rng;
use noughts_engine::training::{
    Pattern, Viewpoint,
    layout::{
        BLOCK, CONTENT, LENT_BIASES, MARK_PATTERNS, MARKS, NEARNESS, PATTERN_PAIRS, PATTERNS,
        POLICY_LAYER, ROWS, Row, SUMMARY, VALUE_HEAD, WIDTH, is_window_row,
    },
    windows::KINDS,
};
use std::array;

/// These are the highest learning rates.
const WINDOW_RATE: f32 = 0.02;
const LAYER_RATE: f32 = 0.006;
/// A row that a position uses this often begins to learn slower.
const COMMON_USES: f32 = 10.0;

/// Stronger patterns start with larger weights, so that the few cells that matter stand out.
pub fn weights(rng: &mut Rng) -> Vec<Row> {
    let mut random = |size: f32| [(); WIDTH].map(|()| (2.0 * rng.f32() - 1.0) * size);
    let size = |pattern: usize| {
        if pattern < Pattern::Two as usize { 0.03 } else { 0.1 + 0.06 * pattern as f32 }
    };
    let [own, other]: [[Row; PATTERNS]; 2] =
        [(); 2].map(|()| array::from_fn(|pattern| random(size(pattern))));
    let row = |index: usize| match index {
        CONTENT..PATTERN_PAIRS => [-0.015; WIDTH],
        PATTERN_PAIRS..MARK_PATTERNS => {
            let pair = index - PATTERN_PAIRS;
            array::from_fn(|at| own[pair / PATTERNS][at] + other[pair % PATTERNS][at])
        }
        MARK_PATTERNS..SUMMARY => random(0.4 * size((index - MARK_PATTERNS) % PATTERNS)),
        SUMMARY..POLICY_LAYER | VALUE_HEAD..NEARNESS => random(0.2),
        POLICY_LAYER..VALUE_HEAD => random(0.03),
        _ => ZERO,
    };
    (0..ROWS).map(row).collect()
}

/// The rows that few samples use decay faster, so that they do not learn those samples by heart.
pub fn paces(samples: &[Sample]) -> Vec<Pace> {
    let uses = uses_a_sample(samples);
    let rate = |row: usize| match row {
        // A row that a position uses hundreds of times moves the sums that much more.
        _ if is_window_row(row) => WINDOW_RATE / (1.0 + uses[row] / COMMON_USES).sqrt(),
        LENT_BIASES => WINDOW_RATE,
        _ => LAYER_RATE,
    };
    let pace = |row: usize| match row {
        ..BLOCK => Pace { rate: rate(row), decay: 0.01 },
        BLOCK..MARKS => Pace { rate: rate(row % BLOCK) / 2.0, decay: 0.1 },
        _ => Pace { rate: rate(row), decay: 0.05 },
    };
    (0..ROWS).map(pace).collect()
}

/// Counts how often a sample uses each row, as if all were under the free rule.
fn uses_a_sample(samples: &[Sample]) -> Vec<f32> {
    let mut by_kind = vec![0_u64; KINDS];
    for kind in samples.iter().flat_map(|sample| &sample.cells).flat_map(|cell| cell.kinds) {
        by_kind[usize::from(kind)] += 1;
    }
    let mut uses = vec![0.0; ROWS];
    for (kind, rows) in parts(Viewpoint::Free) {
        let share = by_kind[usize::from(*kind)] as f32 / samples.len() as f32;
        rows.iter().for_each(|&row| uses[row] += share);
    }
    uses
}
