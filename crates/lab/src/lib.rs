//! What the engine's tools and benchmarks share. `scripts/bench` runs them all.
//!
//! | In `examples/` | What it does |
//! |---|---|
//! | `book` | Makes Gravity's opening book |
//! | `fit-ultimate` | Finds the weights of Ultimate's evaluation |
//! | `self-play` | Plays the games that the line engine's weights are learned from |
//! | `train` | Rewrites the network from those games |
//! | `fit` | Rewrites the patterns' weights from them |
//! | `tune` | Finds better margins for the line search |
//! | `match` | Plays another Gomocup brain |
//! | `versus` | Plays an earlier build until it is clear whether a change pays |

mod brain;
pub mod gravity;
pub mod linear;
pub mod openings;
pub mod records;
pub mod referee;

use noughts_engine::Analysis;
use noughts_rules::Value;
use rayon::prelude::*;
use std::{
    path::{Path, PathBuf},
    sync::LazyLock,
    time::Instant,
};

/// Returns the milliseconds since it was first called.
pub fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

/// Returns what `task` returns, and the milliseconds that it took.
pub fn timed<T>(task: impl FnOnce() -> T) -> (T, f64) {
    let start = clock();
    (task(), clock() - start)
}

/// Resolves a relative path from the top of the workspace, wherever Cargo has started the program.
pub fn in_workspace(path: impl AsRef<Path>) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..").join(path)
}

/// Yields the numbers below `count` on all cores. They are handed out singly, because one game can
/// take far longer than another, and a core should not sit idle.
pub fn on_all_cores(count: usize) -> impl IndexedParallelIterator<Item = usize> {
    (0..count).into_par_iter().with_max_len(1)
}

/// Turns log-odds into a probability.
pub fn logistic(log_odds: f32) -> f32 {
    1.0 / (1.0 + (-log_odds).exp())
}

/// Returns the chance that the side to move wins, with a draw as half.
pub fn chance(analysis: Analysis) -> f32 {
    match analysis.value {
        Some(Value::Win) => 1.0,
        Some(Value::Draw) => 0.5,
        Some(Value::Loss) => 0.0,
        None => logistic(analysis.estimate as f32 / Analysis::ESTIMATE_SCALE as f32),
    }
}

/// Writes one side's wins, draws, losses and score, from each game's value for that side.
pub fn summary(results: &[Value]) -> String {
    let [lost, drawn, won] =
        Value::ALL.map(|value| results.iter().filter(|&&result| result == value).count());
    format!(
        "+{won} ={drawn} -{lost} ({:.1}%)",
        (100 * won + 50 * drawn) as f64 / results.len() as f64
    )
}
