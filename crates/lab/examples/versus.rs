//! A sequential test of this build against an earlier one: it stops as soon as the result is clear.

use anyhow::Result;
use clap::Parser;
use noughts_lab::{openings, referee, summary};
use noughts_rules::Value;

/// The brain keeps 15 ms and a twentieth back, so it thinks for about 15 ms.
const TURN_MS: usize = 32;
const PAIRS_A_ROUND: usize = 20;
const MOST_ROUNDS: u64 = 100;
/// The two hypotheses, as scores: no gain, and one of about 20 Elo.
const NO_GAIN: f64 = 0.5;
const GAIN: f64 = 0.529;
/// Wald's bound for errors of one in twenty either way.
const BOUND: f64 = 2.94;
/// These openings are never those that `tune` and `match` use.
const FIRST_SERIES: u64 = 100;

#[derive(Parser)]
struct Arguments {
    /// The rule of the games
    #[arg(long, default_value = "free", value_parser = ["free", "exact", "renju"])]
    rule: String,
    /// The earlier build's program, and its arguments
    #[arg(required = true, trailing_var_arg = true)]
    earlier: Vec<String>,
}

fn main() -> Result<()> {
    let Arguments { rule, earlier } = Arguments::parse();
    let board = openings::match_board(&rule)?;
    let mut results: Vec<Value> = Vec::new();
    for round in 0..MOST_ROUNDS {
        let openings = openings::for_matches(board, PAIRS_A_ROUND, FIRST_SERIES + round);
        let games =
            referee::play_pairs(&openings, [TURN_MS; 2], [&referee::our_command()?, &earlier])?;
        results.extend(games.iter().map(|game| game.value));
        let evidence = log_likelihood_ratio(&results);
        println!("{}, evidence {evidence:.2} of ±{BOUND}", summary(&results));
        if evidence.abs() >= BOUND {
            println!("{}", if evidence > 0.0 { "It pays." } else { "It does not pay." });
            return Ok(());
        }
    }
    println!("No verdict.");
    Ok(())
}

/// Uses the normal approximation. The two games of an opening are not independent, so they count
/// as one.
fn log_likelihood_ratio(results: &[Value]) -> f64 {
    /// This keeps a few like results from being taken for certainty.
    const LEAST_VARIANCE: f64 = 0.02;
    let score =
        |pair: &[Value]| pair.iter().map(|&value| f64::from(value as u8)).sum::<f64>() / 4.0;
    let scores: Vec<f64> = results.chunks(2).map(score).collect();
    let count = scores.len() as f64;
    let mean = scores.iter().sum::<f64>() / count;
    let variance = scores.iter().map(|score| (score - mean).powi(2)).sum::<f64>() / count;
    count * (GAIN - NO_GAIN) * (mean - (GAIN + NO_GAIN) / 2.0) / variance.max(LEAST_VARIANCE)
}
