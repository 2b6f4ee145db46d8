//! The two regressions behind the weights. Both give log-odds for each feature.

use noughts_lab::linear::{add_scaled, solve};

/// A position: how often each feature occurs, and the mover's chance of winning.
pub struct Outcome {
    pub counts: Vec<u16>,
    pub chance: f64,
}

/// A decision: each option's features, and which was taken.
pub struct Choice {
    pub options: Vec<[u8; 12]>,
    pub chosen: usize,
}

/// Logistic regression by Newton's method, since the counts differ in size a thousandfold.
pub fn fit_outcomes(samples: &[Outcome], features: usize) -> Vec<f64> {
    /// Keeps the weights of rare features small.
    const RIDGE: f64 = 200.0;
    const NEWTON_STEPS: usize = 7;
    let mut weights = vec![0.0; features];
    for _ in 0..NEWTON_STEPS {
        // Each row is a row of the Hessian, then the gradient.
        let mut system = vec![vec![0.0; features + 1]; features];
        for (index, row) in system.iter_mut().enumerate() {
            (row[index], row[features]) = (RIDGE, -RIDGE * weights[index]);
        }
        for sample in samples {
            let counts: Vec<f64> = sample.counts.iter().copied().map(f64::from).collect();
            let log_odds: f64 =
                counts.iter().zip(&weights).map(|(count, weight)| count * weight).sum();
            let predicted = 1.0 / (1.0 + (-log_odds).exp());
            for (row, &count) in system.iter_mut().zip(&counts).filter(|(_, count)| **count != 0.0)
            {
                add_scaled(row, &counts, count * predicted * (1.0 - predicted));
                row[features] += count * (sample.chance - predicted);
            }
        }
        add_scaled(&mut weights, &solve(system), 1.0);
    }
    weights
}

/// Softmax regression by AdaGrad, which gives rare features larger steps.
pub fn fit_choices(samples: &[Choice], features: usize) -> Vec<f64> {
    const STEP: f64 = 0.1;
    let (mut weights, mut squares) = (vec![0.0; features], vec![1e-6; features]);
    for sample in samples.iter().cycle().take(4 * samples.len()) {
        let odds = |option: &[u8; 12]| {
            option.iter().map(|&feature| weights[usize::from(feature)]).sum::<f64>().exp()
        };
        let odds: Vec<f64> = sample.options.iter().map(odds).collect();
        let (total, mut gradient) = (odds.iter().sum::<f64>(), vec![0.0; features]);
        for (index, option) in sample.options.iter().enumerate() {
            let error = f64::from(index == sample.chosen) - odds[index] / total;
            option.iter().for_each(|&feature| gradient[usize::from(feature)] += error);
        }
        for ((weight, square), gradient) in weights.iter_mut().zip(&mut squares).zip(gradient) {
            *square += gradient * gradient;
            *weight += STEP * gradient / square.sqrt();
        }
    }
    weights
}
