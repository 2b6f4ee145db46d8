//! Fits the patterns' weights to the games from `self-play`, and rewrites their source file.

mod regression;

use anyhow::{Context, Result};
use fastrand::Rng;
use noughts_engine::{
    Analysis,
    training::{PAIRS, POLICY_UNIT, Pattern, WEIGHTS_PER_ESTIMATE, cell_of, pairs},
};
use noughts_lab::{
    in_workspace,
    records::{self, Record},
};
use rayon::prelude::*;
use regression::{Choice, Outcome, fit_choices, fit_outcomes};
use std::fmt::Write;

const WEIGHTS_FILE: &str = "crates/engine/src/lines/weights.rs";
/// So few weights need no more games than this.
const MOST_GAMES: usize = 4_000;

fn main() -> Result<()> {
    let mut games = records::read()?;
    // The weights have no place for Renju's fouls.
    games.retain(|record| record.game().ruleset().line_rule().is_some());
    Rng::with_seed(1).shuffle(&mut games);
    let (outcomes, choices): (Vec<_>, Vec<_>) =
        games.par_iter().take(MOST_GAMES).map(samples).unzip();
    let (outcomes, mut choices): (Vec<_>, Vec<_>) =
        (outcomes.into_iter().flatten().collect(), choices.into_iter().flatten().collect());
    println!("{} positions and {} choices", outcomes.len(), choices.len());
    Rng::with_seed(1).shuffle(&mut choices);
    let (estimate, ordering) =
        (fit_outcomes(&outcomes, 2 * PAIRS), fit_choices(&choices, 2 * PAIRS));
    let estimate_unit = Analysis::ESTIMATE_SCALE * f64::from(WEIGHTS_PER_ESTIMATE);
    let source = [
        "//! A weight for each pair of patterns; `worth` says how they are used.\n//! Written by `scripts/bench fit`, from games of the engine against itself.\n".into(),
        table("MOVING", &estimate[..PAIRS], estimate_unit),
        table("WAITING", &estimate[PAIRS..], -estimate_unit),
        table("ATTACK", &ordering[..PAIRS], POLICY_UNIT.into()),
        table("DEFENCE", &ordering[PAIRS..], POLICY_UNIT.into()),
    ];
    std::fs::write(in_workspace(WEIGHTS_FILE), source.join("\n")).context(WEIGHTS_FILE)
}

fn table(name: &str, weights: &[f64], unit: f64) -> String {
    let mut text = format!("#[rustfmt::skip]\npub const {name}: [i16; {PAIRS}] = [\n");
    let mut weights = weights.iter();
    for (row, pattern) in Pattern::ALL[..12].iter().enumerate() {
        // Six of them must add up within an i16.
        let numbers = weights
            .by_ref()
            .take(row + 1)
            .map(|weight| format!("{:5},", (weight * unit).round().clamp(-5400.0, 5400.0) as i16));
        let _ = writeln!(text, "    {} // {pattern:?}", numbers.collect::<String>());
    }
    text + "];\n"
}

fn samples(game: &Record) -> (Vec<Outcome>, Vec<Choice>) {
    let (mut outcomes, mut choices) = (Vec::new(), Vec::new());
    game.replay(|board, _, label| {
        let (mover, waiter) = (board.to_play(), board.to_play().other());
        let features = |cell| {
            let [own, other] = [mover, waiter]
                .map(|player| pairs(board.shape(cell, player)).expect("a real shape"));
            std::array::from_fn::<u8, 12, _>(
                |index| if index < 6 { own[index] } else { PAIRS + other[index - 6] } as u8,
            )
        };
        let mut counts = vec![0; 2 * PAIRS];
        board
            .free()
            .iter()
            .flat_map(features)
            .for_each(|feature| counts[usize::from(feature)] += 1);
        outcomes.push(Outcome { counts, chance: label.chance.into() });

        let options: Vec<_> = board.forced_moves().unwrap_or(board.near()).iter().collect();
        if let Some(chosen) = options
            .iter()
            .position(|&cell| cell == cell_of(label.choice))
            .filter(|_| label.chance > 0.0)
        {
            choices.push(Choice { options: options.into_iter().map(features).collect(), chosen });
        }
    });
    (outcomes, choices)
}
