//! The first step of the network, forwards and backwards: from each cell's windows to its features.

use super::{
    model::Model,
    rows::{ZERO, add_scaled, relu},
    samples::Sample,
};
use noughts_engine::training::layout::{FEATURE_UNIT, POOLING, Row};
use std::array;

/// Holds what is positive in the signal of each of a sample's cells.
#[derive(Default)]
pub struct Cells(Vec<Row>);

impl Cells {
    /// Takes in a sample, and returns the scaled sum of its cells' features.
    pub fn pool(&mut self, sample: &Sample, model: &Model) -> Row {
        self.0.clear();
        self.0.extend(sample.cells.iter().map(|cell| {
            let [a, b, c, d] = cell.kinds.map(|kind| &model.windows[usize::from(kind)]);
            relu(array::from_fn(|at| a[at] + b[at] + c[at] + d[at]))
        }));
        let mut pooled = ZERO;
        (0..self.0.len()).for_each(|index| add_scaled(&mut pooled, &self.features(index), POOLING));
        pooled
    }

    /// Returns half the square of a cell's signal. It is rounded as in play, since an empty cell
    /// repeats its error a hundred times.
    #[inline(always)]
    pub fn features(&self, index: usize) -> Row {
        /// Adding this and taking it away again rounds to a feature's unit, without a slow call.
        const ROUNDER: f32 = (1 << (f32::MANTISSA_DIGITS - 1)) as f32 / FEATURE_UNIT;
        let signal = &self.0[index];
        array::from_fn(|at| signal[at] * signal[at] / 2.0 + ROUNDER - ROUNDER)
    }

    /// Adds to `gradient` what follows from this gradient for one cell's features.
    #[inline(always)]
    pub fn backpropagate(
        &self,
        sample: &Sample,
        index: usize,
        features_gradient: &Row,
        gradient: &mut Model,
    ) {
        let signal_gradient: Row = array::from_fn(|at| features_gradient[at] * self.0[index][at]);
        for kind in sample.cells[index].kinds {
            add_scaled(&mut gradient.windows[usize::from(kind)], &signal_gradient, 1.0);
        }
    }
}
