//! The network in floating point: its loss on a batch of samples, and their gradient.

use super::samples::Sample;
use noughts_engine::training::{
    Kinds,
    layout::{
        FEATURE_UNIT, LEAK, NEARNESS, POLICY_HEAD, POOLING, ROWS, Row, SUMMARY, VALUE_HEAD, WIDTH,
        WINDOW_UNIT, add_scaled, dot, layer, leaky,
    },
};
use noughts_lab::logistic;
use std::array;

/// The policy's loss counts this much, beside the value's.
const POLICY_WEIGHT: f32 = 0.2;
const ZERO: Row = [0.0; WIDTH];

/// Cross-entropies, added up over the samples.
#[derive(Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
}

pub struct Batch<'a> {
    weights: &'a [Row],
    /// Each kind of window has a row, and a gradient for that row.
    windows: Vec<Row>,
    window_gradients: Vec<Row>,
    gradients: Vec<Row>,
    pub loss: Loss,
}

impl<'a> Batch<'a> {
    pub fn run(weights: &'a [Row], samples: &[Sample]) -> Self {
        // The rows are rounded as in play, since a common window repeats its error many times.
        let round = |weight: f32| (weight * WINDOW_UNIT).round_ties_even() / WINDOW_UNIT;
        let rounded: Vec<Row> = weights[..SUMMARY].iter().map(|row| row.map(round)).collect();
        let windows: Vec<Row> =
            Kinds::all().parts().iter().map(|&parts| sum(&rounded, parts)).collect();
        let mut batch = Self {
            weights,
            window_gradients: vec![ZERO; windows.len()],
            windows,
            gradients: vec![ZERO; ROWS],
            loss: Loss::default(),
        };
        let mut cells = Vec::new();
        samples.iter().for_each(|sample| batch.learn(sample, &mut cells));
        batch
    }

    pub fn gradient(mut self) -> Vec<Row> {
        for (parts, gradient) in Kinds::all().parts().iter().zip(&self.window_gradients) {
            parts.iter().for_each(|&row| add_scaled(&mut self.gradients[row], gradient, 1.0));
        }
        self.gradients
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
        let policy_weights = layer(&weights[POLICY_HEAD..], &summary);
        let chance = logistic(dot(&summary, &weights[VALUE_HEAD])).clamp(1e-6, 1.0 - 1e-6);
        self.loss.value -=
            f64::from(sample.chance * chance.ln() + (1.0 - sample.chance) * (1.0 - chance).ln());

        let policy_gradients = self.policy_loss(sample, cells, &policy_weights);
        let mut head_gradient = ZERO;
        for (own, &gradient) in cells.iter().zip(&policy_gradients) {
            add_scaled(&mut head_gradient, &own.features, gradient);
        }
        let mut summary_gradient = self.backpropagate(POLICY_HEAD, &summary, &head_gradient);
        add_scaled(&mut summary_gradient, &weights[VALUE_HEAD], chance - sample.chance);
        add_scaled(&mut self.gradients[VALUE_HEAD], &summary, chance - sample.chance);
        let leaked = |at: usize| summary_gradient[at] * if summary[at] > 0.0 { 1.0 } else { LEAK };
        let pooled_gradient = self.backpropagate(SUMMARY, &pooled, &array::from_fn(leaked));
        for (index, (cell, own)) in sample.cells.iter().zip(cells).enumerate() {
            let mut gradient =
                pooled_gradient.map(|gradient| gradient * (f32::from(cell.count) * POOLING));
            add_scaled(
                &mut gradient,
                &policy_weights,
                policy_gradients.get(index).copied().unwrap_or(0.0),
            );
            let gradient = array::from_fn(|at| gradient[at] * own.derivative[at]);
            for kind in cell.kinds {
                add_scaled(&mut self.window_gradients[usize::from(kind)], &gradient, 1.0);
            }
        }
    }

    /// Adds the loss of a softmax over the moves, and returns the gradient for each move's policy.
    fn policy_loss(
        &mut self,
        sample: &Sample,
        cells: &[Activation],
        policy_weights: &Row,
    ) -> Vec<f32> {
        let Some(chosen) = sample.chosen else { return Vec::new() };
        let offsets = |index: usize| sample.cells[index].offsets.map(usize::from);
        let policy = |index: usize| {
            let ([last, earlier], nearness) = (offsets(index), &self.weights[NEARNESS..]);
            dot(&cells[index].features, policy_weights) + nearness[0][last] + nearness[1][earlier]
        };
        let chosen_policy = policy(chosen);
        let mut odds: Vec<f32> = (0..sample.moves)
            .map(|index| (policy(index) - chosen_policy).clamp(-20.0, 20.0).exp())
            .collect();
        let total: f32 = odds.iter().sum();
        self.loss.policy += f64::from(total.ln());
        for (index, odds) in odds.iter_mut().enumerate() {
            *odds = POLICY_WEIGHT * (*odds / total - f32::from(index == chosen));
            for (age, offset) in offsets(index).into_iter().enumerate() {
                self.gradients[NEARNESS + age][offset] += *odds;
            }
        }
        odds
    }

    /// Adds a layer's gradient, and returns that for its inputs.
    fn backpropagate(&mut self, first_row: usize, inputs: &Row, gradient: &Row) -> Row {
        add_scaled(&mut self.gradients[first_row + WIDTH], gradient, 1.0);
        array::from_fn(|index| {
            add_scaled(&mut self.gradients[first_row + index], gradient, inputs[index]);
            dot(&self.weights[first_row + index], gradient)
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
