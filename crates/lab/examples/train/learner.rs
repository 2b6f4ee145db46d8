//! The network's losses on one sample, and their gradient, by backpropagation.

use super::{
    cells::Cells,
    model::Model,
    rows::{ZERO, add_scaled, dot},
    samples::Sample,
    spans::{Spans, lent_part, lent_part_mut},
};
use noughts_engine::training::{
    layout::{
        DOUBT_HEAD, LEAK, LENT, NEARNESS, POLICY_LAYER, POOLING, ROUGH_POLICY, Row, SUMMARY,
        VALUE_HEAD, VALUE_LAYER,
    },
    windows::content_of,
};
use noughts_lab::logistic;
use std::array;

/// The losses of the fine and the rough policy count this much, beside the value's.
const FINE_WEIGHT: f32 = 0.3;
const ROUGH_WEIGHT: f32 = 0.05;
const DOUBT_WEIGHT: f32 = 0.04;
/// A proof misses any estimate by infinite log-odds, so no miss counts for more than this.
const LARGEST_MISS: f32 = 2.0;
/// The fine policy learns only from the moves whose rough one is within this of the best, in
/// log-odds. The search seldom asks about others.
const SHORTLIST: f32 = 6.0;

/// These are added up over the samples. The doubt's is a squared error, and the others are
/// cross-entropies.
#[derive(Default)]
pub struct Loss {
    pub value: f64,
    pub policy: f64,
    pub doubt: f64,
}

#[derive(Default)]
pub struct Learner {
    pub model: Model,
    pub gradient: Model,
    pub loss: Loss,
    cells: Cells,
    spans: Spans,
}

impl Learner {
    /// Adds to `loss` and to `gradient`.
    pub fn learn(&mut self, sample: &Sample) {
        let pooled = self.cells.pool(sample, &self.model);
        self.spans.lend(sample, &self.cells, &self.model);
        let summary = leaky(self.model.layer(SUMMARY, &pooled));
        let mut summary_gradient = self.learn_value(&summary, sample.chance);
        if let Some(chosen) = sample.chosen {
            let shortlist = self.learn_rough_policy(sample, chosen);
            add_scaled(
                &mut summary_gradient,
                &self.learn_fine_policy(sample, &summary, &shortlist),
                1.0,
            );
        }
        let Self { model, gradient, cells, spans, .. } = self;
        let from_value = model
            .backpropagate(SUMMARY, &pooled, &before_leaky(&summary, &summary_gradient), gradient)
            .map(|slope| slope * POOLING);
        for (index, cell) in sample.cells.iter().enumerate() {
            let from_spans =
                spans.take_gradient(cell.place(), content_of(cell.kinds[0]).into(), gradient);
            let mut features_gradient = from_value;
            add_scaled(lent_part_mut(&mut features_gradient), &from_spans, 1.0);
            cells.backpropagate(sample, index, &features_gradient, gradient);
        }
        spans.finish_border(gradient);
    }

    /// Returns the gradient for the summary.
    fn learn_value(&mut self, summary: &Row, target: f32) -> Row {
        let Self { model, gradient, loss, .. } = self;
        let outputs = leaky(model.layer(VALUE_LAYER, summary));
        let head =
            |row: usize| dot(summary, &model.block[row]) + dot(&outputs, &model.block[row + 1]);
        let chance = logistic(head(VALUE_HEAD)).clamp(1e-6, 1.0 - 1e-6);
        loss.value -= f64::from(target * chance.ln() + (1.0 - target) * (1.0 - chance).ln());
        let miss = ((target / (1.0 - target)).ln() - head(VALUE_HEAD)).abs().min(LARGEST_MISS);
        let doubt_error = head(DOUBT_HEAD) - miss;
        loss.doubt += f64::from(doubt_error * doubt_error);

        let (mut summary_gradient, mut outputs_gradient) = (ZERO, ZERO);
        for (row, error) in
            [(VALUE_HEAD, chance - target), (DOUBT_HEAD, DOUBT_WEIGHT * doubt_error)]
        {
            add_scaled(&mut gradient.block[row], summary, error);
            add_scaled(&mut gradient.block[row + 1], &outputs, error);
            add_scaled(&mut summary_gradient, &model.block[row], error);
            add_scaled(&mut outputs_gradient, &model.block[row + 1], error);
        }
        let outputs_gradient = before_leaky(&outputs, &outputs_gradient);
        add_scaled(
            &mut summary_gradient,
            &model.backpropagate(VALUE_LAYER, summary, &outputs_gradient, gradient),
            1.0,
        );
        summary_gradient
    }

    /// Returns the shortlist, with the chosen move first.
    fn learn_rough_policy(&mut self, sample: &Sample, chosen: usize) -> Vec<usize> {
        let Self { model, gradient, spans, .. } = self;
        let (moves, weights) =
            (&sample.cells[..sample.moves], lent_part(&model.block[ROUGH_POLICY]));
        let log_odds: Vec<f32> =
            moves.iter().map(|cell| dot(&spans.lent[cell.place()], weights)).collect();
        for (cell, error) in moves.iter().zip(softmax(&log_odds, chosen).1) {
            let error = ROUGH_WEIGHT * error;
            add_scaled(
                lent_part_mut(&mut gradient.block[ROUGH_POLICY]),
                &spans.lent[cell.place()],
                error,
            );
            add_scaled(&mut spans.gradients[cell.place()], weights, error);
        }
        let least = log_odds.iter().copied().fold(f32::MIN, f32::max) - SHORTLIST;
        let others = (0..sample.moves).filter(|&index| index != chosen && log_odds[index] >= least);
        [chosen].into_iter().chain(others).collect()
    }

    /// Returns the gradient for the summary.
    fn learn_fine_policy(&mut self, sample: &Sample, summary: &Row, shortlist: &[usize]) -> Row {
        let Self { model, gradient, loss, cells, spans } = self;
        let weights = model.layer(POLICY_LAYER, summary);
        let judge = |&index: &usize| {
            let (place, mut features) = (sample.cells[index].place(), cells.features(index));
            *lent_part_mut(&mut features) = spans.features(place);
            let [last, earlier] = sample.recent.offsets(place);
            let bonus = model.block[NEARNESS][last] + model.block[NEARNESS + 1][earlier];
            (features, dot(&features, &weights) + bonus)
        };
        let (features, log_odds): (Vec<Row>, Vec<f32>) = shortlist.iter().map(judge).unzip();
        let (cross_entropy, errors) = softmax(&log_odds, 0);
        loss.policy += f64::from(cross_entropy);

        let mut weights_gradient = ZERO;
        for ((&index, features), error) in shortlist.iter().zip(&features).zip(errors) {
            let (place, error) = (sample.cells[index].place(), FINE_WEIGHT * error);
            add_scaled(&mut weights_gradient, features, error);
            for (age, offset) in sample.recent.offsets(place).into_iter().enumerate() {
                gradient.block[NEARNESS + age][offset] += error;
            }
            let mut features_gradient = weights.map(|weight| weight * error);
            spans.backpropagate(place, lent_part(&features_gradient));
            *lent_part_mut(&mut features_gradient) = [0.0; LENT];
            cells.backpropagate(sample, index, &features_gradient, gradient);
        }
        model.backpropagate(POLICY_LAYER, summary, &weights_gradient, gradient)
    }
}

fn leaky(signal: Row) -> Row {
    signal.map(|number| number.max(number * LEAK))
}

/// Takes a gradient back through the leaky ReLU that gave these outputs.
fn before_leaky(outputs: &Row, gradient: &Row) -> Row {
    array::from_fn(|at| gradient[at] * if outputs[at] > 0.0 { 1.0 } else { LEAK })
}

/// Returns the cross-entropy of the chosen move, and its gradient for each move's log-odds.
fn softmax(log_odds: &[f32], chosen: usize) -> (f32, Vec<f32>) {
    let odds = |own: &f32| (own - log_odds[chosen]).clamp(-20.0, 20.0).exp();
    let odds: Vec<f32> = log_odds.iter().map(odds).collect();
    let total: f32 = odds.iter().sum();
    let error = |(index, odds): (usize, f32)| odds / total - f32::from(index == chosen);
    (total.ln(), odds.into_iter().enumerate().map(error).collect())
}
