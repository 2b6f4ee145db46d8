//! Trains the network from scratch on the games from `self-play`, and rewrites its weights.

mod adam;
mod cells;
mod learner;
mod model;
mod rows;
mod samples;
mod spans;
mod start;

use adam::Adam;
use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;
use learner::{Learner, Loss};
use noughts_engine::training::{
    Viewpoint,
    layout::{self, ROWS, Row},
};
use noughts_lab::{in_workspace, records};
use rayon::prelude::*;
use rows::{ZERO, add_scaled};
use samples::Sample;

const WEIGHTS_FILE: &str = "crates/engine/src/lines/network/weights.bin";
const BATCH: usize = 1024;
/// A batch is shared among this many threads on any machine, so that the result is the same.
const THREADS: usize = 2;
/// One game in this many is kept out of training, to measure on.
const HELD_OUT: usize = 80;

#[derive(Parser)]
struct Arguments {
    /// How many times to go through the games
    epochs: usize,
}

fn main() -> Result<()> {
    let Arguments { epochs } = Arguments::parse();
    let games = records::read()?;
    let (mut training, mut held_out) = (Vec::new(), Vec::new());
    let all: Vec<_> = games.par_iter().map(samples::of).collect();
    for (index, samples) in all.into_iter().enumerate() {
        if index % HELD_OUT == 0 { &mut held_out } else { &mut training }.extend(samples);
    }
    println!("{} games, {} positions to learn from", games.len(), training.len());
    let mut rng = Rng::with_seed(1);
    let mut weights = start::weights(&mut rng);
    let mut adam = Adam::new(epochs * (training.len() / BATCH), start::paces(&held_out));
    let mut learners: [Learner; THREADS] = Default::default();
    for epoch in 1..=epochs {
        rng.shuffle(&mut training);
        for batch in training.chunks_exact(BATCH) {
            let gradient = batch_gradient(&mut learners, &as_stored(&weights), batch);
            adam.step(&mut weights, &gradient);
        }
        println!("epoch {epoch}, loss on other games: {}", loss(&as_stored(&weights), &held_out));
    }
    std::fs::write(in_workspace(WEIGHTS_FILE), layout::encode(&weights)).context(WEIGHTS_FILE)
}

/// Rounds the weights as the file will, since a common window repeats its error many times.
fn as_stored(weights: &[Row]) -> Vec<Row> {
    layout::decode(&layout::encode(weights))
}

fn batch_gradient(learners: &mut [Learner], weights: &[Row], batch: &[Sample]) -> Vec<Row> {
    let shares = learners.par_iter_mut().zip(batch.par_chunks(BATCH / THREADS));
    let gradients: Vec<_> =
        shares.map(|(learner, share)| gradient(learner, weights, share)).collect();
    let mut total = vec![ZERO; ROWS];
    for gradient in gradients {
        total.iter_mut().zip(&gradient).for_each(|(sum, row)| add_scaled(sum, row, 1.0));
    }
    total
}

fn gradient(learner: &mut Learner, weights: &[Row], samples: &[Sample]) -> Vec<Row> {
    let mut gradient = vec![ZERO; ROWS];
    for viewpoint in Viewpoint::ALL {
        learner.model.gather(viewpoint, weights);
        samples
            .iter()
            .filter(|sample| sample.viewpoint == viewpoint)
            .for_each(|sample| learner.learn(sample));
        learner.gradient.scatter(viewpoint, &mut gradient);
    }
    gradient
}

fn loss(weights: &[Row], samples: &[Sample]) -> String {
    let mut learner = Learner::default();
    gradient(&mut learner, weights, samples);
    let Loss { value, policy, doubt } = learner.loss;
    let ranked = samples.iter().filter(|sample| sample.chosen.is_some()).count();
    format!(
        "value {:.4}, policy {:.4}, doubt {:.4}",
        value / samples.len() as f64,
        policy / ranked as f64,
        doubt / samples.len() as f64
    )
}
