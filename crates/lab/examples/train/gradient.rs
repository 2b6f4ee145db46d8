//! The network in floating point: its errors on a batch of samples, and their gradient.

use super::samples::Sample;
use noughts_engine::lines::network::{
    layout::{
        ESTIMATE, FEATURE_UNIT, LEAK, NEARNESS, POOLING, ROWS, Row, SUMMARY, WANTED, WIDTH,
        WINDOW_UNIT, add_scaled, dot, layer, leaky,
    },
    windows::Kinds,
};
use noughts_lab::logistic;
use std::array;

/// How much an error in ranking counts, beside one in the estimate.
const RANKING_WEIGHT: f32 = 0.2;
const ZERO: Row = [0.0; WIDTH];

/// Cross-entropies, added up over the samples.
#[derive(Default)]
pub struct Errors {
    pub estimate: f64,
    pub ranking: f64,
}

pub struct Batch<'a> {
    weights: &'a [Row],
    /// By kind of window: its row, and the gradient for that row.
    windows: Vec<Row>,
    window_slopes: Vec<Row>,
    slopes: Vec<Row>,
    pub errors: Errors,
}

impl<'a> Batch<'a> {
    pub fn run(weights: &'a [Row], samples: &[Sample]) -> Self {
        // Rounded as in play, since a common window's rounding is repeated hundreds of times.
        let round = |weight: f32| (weight * WINDOW_UNIT).round_ties_even() / WINDOW_UNIT;
        let rounded: Vec<Row> = weights[..SUMMARY].iter().map(|row| row.map(round)).collect();
        let windows: Vec<Row> =
            Kinds::all().parts().iter().map(|&parts| sum(&rounded, parts)).collect();
        let mut batch = Self {
            weights,
            window_slopes: vec![ZERO; windows.len()],
            windows,
            slopes: vec![ZERO; ROWS],
            errors: Errors::default(),
        };
        let mut cells = Vec::new();
        samples.iter().for_each(|sample| batch.learn(sample, &mut cells));
        batch
    }

    pub fn gradient(mut self) -> Vec<Row> {
        for (parts, slope) in Kinds::all().parts().iter().zip(&self.window_slopes) {
            parts.iter().for_each(|&row| add_scaled(&mut self.slopes[row], slope, 1.0));
        }
        self.slopes
    }

    fn learn(&mut self, sample: &Sample, cells: &mut Vec<Activation>) {
        let (weights, mut pooled) = (self.weights, ZERO);
        cells.clear();
        for cell in &sample.cells {
            let own = Activation::of(sum(&self.windows, cell.kinds.map(usize::from)));
            add_scaled(&mut pooled, &own.features, f32::from(cell.count) * POOLING);
            cells.push(own);
        }
        let summary = layer(&weights[SUMMARY..], &pooled).map(leaky);
        let wanted = layer(&weights[WANTED..], &summary);
        let chance = logistic(dot(&summary, &weights[ESTIMATE])).clamp(1e-6, 1.0 - 1e-6);
        self.errors.estimate -=
            f64::from(sample.chance * chance.ln() + (1.0 - sample.chance) * (1.0 - chance).ln());

        let promise_slopes = self.rank(sample, cells, &wanted);
        let mut wanted_slope = ZERO;
        for (own, &slope) in cells.iter().zip(&promise_slopes) {
            add_scaled(&mut wanted_slope, &own.features, slope);
        }
        let mut summary_slope = self.back_through(WANTED, &summary, &wanted_slope);
        add_scaled(&mut summary_slope, &weights[ESTIMATE], chance - sample.chance);
        add_scaled(&mut self.slopes[ESTIMATE], &summary, chance - sample.chance);
        let leaked = |at: usize| summary_slope[at] * if summary[at] > 0.0 { 1.0 } else { LEAK };
        let pooled_slope = self.back_through(SUMMARY, &pooled, &array::from_fn(leaked));
        for (index, (cell, own)) in sample.cells.iter().zip(cells).enumerate() {
            let mut slope = pooled_slope.map(|slope| slope * (f32::from(cell.count) * POOLING));
            add_scaled(&mut slope, &wanted, promise_slopes.get(index).copied().unwrap_or(0.0));
            let slope = array::from_fn(|at| slope[at] * own.derivative[at]);
            for kind in cell.kinds {
                add_scaled(&mut self.window_slopes[usize::from(kind)], &slope, 1.0);
            }
        }
    }

    /// A softmax over the moves. Returns the gradient for each move's promise.
    fn rank(&mut self, sample: &Sample, cells: &[Activation], wanted: &Row) -> Vec<f32> {
        let Some(chosen) = sample.chosen else { return Vec::new() };
        let offsets = |index: usize| sample.cells[index].offsets.map(usize::from);
        let promise = |index: usize| {
            let ([last, earlier], nearness) = (offsets(index), &self.weights[NEARNESS..]);
            dot(&cells[index].features, wanted) + nearness[0][last] + nearness[1][earlier]
        };
        let made = promise(chosen);
        let mut odds: Vec<f32> = (0..sample.moves)
            .map(|index| (promise(index) - made).clamp(-20.0, 20.0).exp())
            .collect();
        let total: f32 = odds.iter().sum();
        self.errors.ranking += f64::from(total.ln());
        for (index, odds) in odds.iter_mut().enumerate() {
            *odds = RANKING_WEIGHT * (*odds / total - f32::from(index == chosen));
            for (age, offset) in offsets(index).into_iter().enumerate() {
                self.slopes[NEARNESS + age][offset] += *odds;
            }
        }
        odds
    }

    /// Adds a layer's gradient, and returns that for its inputs.
    fn back_through(&mut self, first_row: usize, inputs: &Row, slope: &Row) -> Row {
        add_scaled(&mut self.slopes[first_row + WIDTH], slope, 1.0);
        array::from_fn(|index| {
            add_scaled(&mut self.slopes[first_row + index], slope, inputs[index]);
            dot(&self.weights[first_row + index], slope)
        })
    }
}

fn sum(rows: &[Row], indexes: [usize; 4]) -> Row {
    let [a, b, c, d] = indexes.map(|index| &rows[index]);
    array::from_fn(|at| a[at] + b[at] + c[at] + d[at])
}

struct Activation {
    features: Row,
    derivative: Row,
}

impl Activation {
    /// Half the square of what is positive, rounded as in play.
    fn of(signal: Row) -> Self {
        let derivative: Row = array::from_fn(|at| if signal[at] > 0.0 { signal[at] } else { 0.0 });
        let square = |at: usize| derivative[at] * derivative[at] * (FEATURE_UNIT / 2.0);
        Self {
            features: array::from_fn(|at| (square(at) + 0.5).floor() / FEATURE_UNIT),
            derivative,
        }
    }
}
