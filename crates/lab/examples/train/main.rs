//! Trains the network from scratch on the games from `self-play`, and rewrites its weights.

mod adam;
mod gradient;
mod samples;

use adam::Adam;
use anyhow::{Context, Result};
use clap::Parser;
use fastrand::Rng;
use gradient::Batch;
use noughts_engine::training::{
    Kinds, Pattern,
    layout::{
        EVERY_WINDOW, OWN_MARKS, PATTERNS, POLICY_HEAD, ROWS, Row, SUMMARY, VALUE_HEAD,
        WEIGHT_UNIT, WIDTH, WINDOW_UNIT,
    },
};
use noughts_lab::{in_workspace, records};
use rayon::prelude::*;
use samples::Sample;

const WEIGHTS_FILE: &str = "crates/engine/src/lines/network/weights.bin";
const BATCH: usize = 512;
/// One game in this many is kept out of training, to measure on.
const HELD_OUT: usize = 40;
/// These are the highest learning rates.
const WINDOW_RATE: f32 = 0.02;
const LAYER_RATE: f32 = 0.006;
/// A row that a position uses this often begins to learn slower.
const COMMON_USES: f32 = 10.0;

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
    let mut weights = first_weights(&mut rng);
    let mut adam = Adam::new(epochs * (training.len() / BATCH), rates(&held_out));
    for epoch in 1..=epochs {
        rng.shuffle(&mut training);
        for samples in training.chunks_exact(BATCH) {
            let gradient = Batch::run(&weights, samples).gradient();
            adam.step(&mut weights, &gradient);
        }
        println!("epoch {epoch}, loss on other games: {}", loss(&weights, &held_out));
    }
    std::fs::write(in_workspace(WEIGHTS_FILE), stored(&weights)).context(WEIGHTS_FILE)
}

fn loss(weights: &[Row], samples: &[Sample]) -> String {
    let loss = Batch::run(weights, samples).loss;
    let ranked = samples.iter().filter(|sample| sample.chosen.is_some()).count();
    format!(
        "value {:.4}, policy {:.4}",
        loss.value / samples.len() as f64,
        loss.policy / ranked as f64
    )
}

/// Stronger patterns start with larger weights, so that the few cells that matter stand out.
fn first_weights(rng: &mut Rng) -> Vec<Row> {
    let mut random = |size: f32| [(); WIDTH].map(|()| (2.0 * rng.f32() - 1.0) * size);
    let size = |pattern: Pattern| match pattern {
        Pattern::Dead | Pattern::One | Pattern::OpenOne => 0.03,
        _ => 0.1 + 0.06 * f32::from(pattern as u8),
    };
    let [own, other] = [(); 2].map(|()| Pattern::ALL.map(|pattern| random(size(pattern))));
    let row = |index: usize| match index {
        EVERY_WINDOW => [-0.015; WIDTH],
        PATTERNS..OWN_MARKS => {
            let (pair, patterns) = (index - PATTERNS, Pattern::ALL.len());
            std::array::from_fn(|at| own[pair / patterns][at] + other[pair % patterns][at])
        }
        SUMMARY..POLICY_HEAD | VALUE_HEAD => random(0.2),
        POLICY_HEAD..VALUE_HEAD => random(0.03),
        _ => [0.0; WIDTH],
    };
    (0..ROWS).map(row).collect()
}

/// A row that a position uses hundreds of times moves the sums that much more, so it learns slower.
fn rates(samples: &[Sample]) -> Vec<f32> {
    let mut uses = vec![0_u64; SUMMARY];
    for cell in samples.iter().flat_map(|sample| &sample.cells) {
        for row in cell.kinds.iter().flat_map(|&kind| Kinds::all().parts()[usize::from(kind)]) {
            uses[row] += u64::from(cell.count);
        }
    }
    let rate =
        |uses: u64| WINDOW_RATE / (1.0 + uses as f32 / samples.len() as f32 / COMMON_USES).sqrt();
    let mut rates: Vec<f32> = uses.into_iter().map(rate).collect();
    rates.resize(ROWS, LAYER_RATE);
    rates
}

/// Encodes the weights as `Network::read` reads them.
fn stored(weights: &[Row]) -> Vec<u8> {
    let row = |(index, row): (usize, &Row)| {
        let unit = if index < SUMMARY { WINDOW_UNIT } else { WEIGHT_UNIT };
        row.map(|weight| ((weight * unit).round_ties_even() as i16).to_le_bytes())
    };
    weights.iter().enumerate().flat_map(row).flatten().collect()
}
