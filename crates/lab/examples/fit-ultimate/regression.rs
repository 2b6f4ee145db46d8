//! Logistic regression by the Levenberg–Marquardt method, since the evaluation is not linear in
//! all of its weights.

use noughts_engine::{
    Analysis,
    training::ultimate::{Board, Evaluation, Weights},
};
use noughts_lab::{
    linear::{add_scaled, solve},
    logistic,
};
use rayon::prelude::*;

const ROUNDS: usize = 60;
/// A derivative is measured by moving one weight by this share of itself.
const NUDGE: f32 = 0.002;
/// A weight near zero is moved by this much instead.
const LEAST_NUDGE: f32 = 0.001;

pub struct Sample {
    pub board: Board,
    /// The chance that the side to move wins.
    pub chance: f32,
}

/// Returns the mean cross-entropy.
pub fn loss(weights: &Weights, samples: &[Sample]) -> f64 {
    let of_one = |(sample, log_odds): (&Sample, f32)| {
        let predicted = logistic(log_odds).clamp(1e-6, 1.0 - 1e-6);
        -f64::from(sample.chance * predicted.ln() + (1.0 - sample.chance) * (1.0 - predicted).ln())
    };
    samples.iter().zip(log_odds(weights, samples)).map(of_one).sum::<f64>() / samples.len() as f64
}

/// Takes Newton's steps, and shortens them whenever one makes the loss worse.
pub fn fit(mut weights: Weights, samples: &[Sample]) -> Weights {
    let (mut damping, mut least) = (1.0, loss(&weights, samples));
    for _ in 0..ROUNDS {
        let mut system = newtons_system(&weights, samples);
        system.iter_mut().enumerate().for_each(|(index, row)| row[index] *= 1.0 + damping);
        let mut tried = weights.clone();
        numbers(&mut tried)
            .into_iter()
            .zip(solve(system))
            .for_each(|(number, step)| *number += step as f32);
        let loss = loss(&tried, samples);
        if loss < least {
            (weights, least, damping) = (tried, loss, damping / 3.0);
        } else {
            damping *= 5.0;
        }
    }
    weights
}

/// Each row is a row of the Gauss–Newton Hessian, and then the gradient.
fn newtons_system(weights: &Weights, samples: &[Sample]) -> Vec<Vec<f64>> {
    let (base, count) = (log_odds(weights, samples), numbers(&mut weights.clone()).len());
    let slopes_of = |index: usize| -> Vec<f32> {
        let mut nudged = weights.clone();
        let number = numbers(&mut nudged).swap_remove(index);
        let nudge = (number.abs() * NUDGE).max(LEAST_NUDGE);
        *number += nudge;
        log_odds(&nudged, samples).iter().zip(&base).map(|(new, old)| (new - old) / nudge).collect()
    };
    let slopes: Vec<Vec<f32>> = (0..count).into_par_iter().map(slopes_of).collect();
    let mut system = vec![vec![0.0; count + 1]; count];
    for (place, sample) in samples.iter().enumerate() {
        let own: Vec<f64> = slopes.iter().map(|slopes| slopes[place].into()).collect();
        let predicted = f64::from(logistic(base[place]));
        for (row, &slope) in system.iter_mut().zip(&own) {
            add_scaled(row, &own, slope * predicted * (1.0 - predicted));
            row[count] += slope * (f64::from(sample.chance) - predicted);
        }
    }
    system
}

fn log_odds(weights: &Weights, samples: &[Sample]) -> Vec<f32> {
    let evaluation = Evaluation::new(weights.clone());
    samples
        .iter()
        .map(|sample| evaluation.of(&sample.board) / Analysis::ESTIMATE_SCALE as f32)
        .collect()
}

/// Lists every weight. The pattern names each field, so that a new one cannot be forgotten.
fn numbers(weights: &mut Weights) -> Vec<&mut f32> {
    let Weights {
        open_line,
        winning_places,
        drawn_board,
        lines,
        root_of_lines,
        share_of_lines,
        drawn_game,
        boards,
        threat,
        deciding_threat,
        turn,
        free_move,
        capture,
        few_safe_moves,
    } = weights;
    let pairs = [open_line, lines, root_of_lines, threat, deciding_threat].into_iter().flatten();
    let triples = [winning_places, boards, few_safe_moves].into_iter().flatten();
    pairs
        .chain(triples)
        .chain([drawn_board, share_of_lines, drawn_game, turn, free_move, capture])
        .collect()
}
