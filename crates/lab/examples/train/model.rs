//! The network of one viewpoint in floating point, or a gradient of the same shape.

use super::rows::{ZERO, add_scaled, dot};
use noughts_engine::training::{
    Viewpoint,
    layout::{BLOCK, Row, SUMMARY, WIDTH, block_rows, sum},
    windows::{KINDS, Kind, Kinds},
};
use std::{array, sync::LazyLock};

/// Lists the kinds of window, and the rows of the weights that add up to each.
pub fn parts(viewpoint: Viewpoint) -> &'static [(Kind, Vec<usize>)] {
    type Parts = Vec<(Kind, Vec<usize>)>;
    static PARTS: LazyLock<[Parts; Viewpoint::ALL.len()]> =
        LazyLock::new(|| Viewpoint::ALL.map(|viewpoint| Kinds::all().parts(viewpoint)));
    &PARTS[viewpoint as usize]
}

pub struct Model {
    /// There is one row for each kind of window.
    pub windows: Vec<Row>,
    /// These are the rows of a block of `layout`.
    pub block: Vec<Row>,
}

impl Default for Model {
    fn default() -> Self {
        Self { windows: vec![ZERO; KINDS], block: vec![ZERO; BLOCK] }
    }
}

impl Model {
    /// Takes its rows from the whole list of weights.
    pub fn gather(&mut self, viewpoint: Viewpoint, weights: &[Row]) {
        for (kind, rows) in parts(viewpoint) {
            self.windows[usize::from(*kind)] = sum(weights, rows);
        }
        for index in SUMMARY..BLOCK {
            self.block[index] = sum(weights, &block_rows(viewpoint, index));
        }
    }

    /// Moves this gradient into that of the whole list of weights, and leaves zeros behind.
    pub fn scatter(&mut self, viewpoint: Viewpoint, gradient: &mut [Row]) {
        let mut pass_on = |own: &mut Row, rows: &[usize]| {
            if *own != ZERO {
                rows.iter().for_each(|&row| add_scaled(&mut gradient[row], own, 1.0));
                *own = ZERO;
            }
        };
        for (kind, rows) in parts(viewpoint) {
            pass_on(&mut self.windows[usize::from(*kind)], rows);
        }
        for index in SUMMARY..BLOCK {
            pass_on(&mut self.block[index], &block_rows(viewpoint, index));
        }
    }

    /// Applies the layer that starts at `first_row`.
    pub fn layer(&self, first_row: usize, inputs: &Row) -> Row {
        let mut outputs = self.block[first_row + WIDTH];
        for (row, &input) in self.block[first_row..].iter().zip(inputs) {
            add_scaled(&mut outputs, row, input);
        }
        outputs
    }

    /// Adds that layer's part to `gradient`, and returns the gradient for its inputs.
    pub fn backpropagate(
        &self,
        first_row: usize,
        inputs: &Row,
        outputs_gradient: &Row,
        gradient: &mut Self,
    ) -> Row {
        add_scaled(&mut gradient.block[first_row + WIDTH], outputs_gradient, 1.0);
        array::from_fn(|index| {
            add_scaled(&mut gradient.block[first_row + index], outputs_gradient, inputs[index]);
            dot(&self.block[first_row + index], outputs_gradient)
        })
    }
}
