//! Games between `noughts brain` and another Gomocup program, refereed by the rules.
//!
//! Each pair of values here holds ours first, and then the opponent's.

use crate::{
    brain::{Brain, read_point},
    on_all_cores,
};
use anyhow::{Result, ensure};
use noughts_rules::{Game, Player, Value};
use rayon::prelude::*;
use std::env;

pub const NAMES: [&str; 2] = ["noughts", "opponent"];

/// How one game went.
pub struct Report {
    /// The result for our side.
    pub value: Value,
    pub illegal: [bool; 2],
    pub late_moves: [usize; 2],
    pub slowest_ms: [f64; 2],
}

/// Plays each opening with both colours. Each command is a program and its arguments.
pub fn play_pairs(
    openings: &[Game],
    turn_ms: [usize; 2],
    commands: [&[String]; 2],
) -> Result<Vec<Report>> {
    let game = |number: usize| {
        play(openings[number / 2].clone(), Player::after(number), turn_ms, commands)
    };
    on_all_cores(2 * openings.len()).map(game).collect()
}

/// Finds `noughts`, which Cargo puts in the folder above the examples.
pub fn our_command() -> Result<Vec<String>> {
    let mut program = env::current_exe()?;
    program.pop();
    program.set_file_name(format!("noughts{}", env::consts::EXE_SUFFIX));
    ensure!(program.exists(), "there is no {}: run `cargo build --release`", program.display());
    Ok(vec![program.to_string_lossy().into(), "brain".into()])
}

fn play(
    mut game: Game,
    our_side: Player,
    turn_ms: [usize; 2],
    commands: [&[String]; 2],
) -> Result<Report> {
    let start =
        |index: usize| Brain::start(commands[index], turn_ms[index], game.ruleset().width());
    let mut brains = [start(0)?, start(1)?];
    let mut illegal = [false; 2];
    let value = loop {
        if let Some(outcome) = game.position().outcome() {
            break outcome.value_for(our_side);
        }
        let mover = usize::from(game.position().to_play() != our_side);
        let reply = brains[mover].choose(&game);
        if read_point(&reply).is_none_or(|point| game.play(point).is_err()) {
            println!("{} forfeits {game} by answering {reply:?}", NAMES[mover]);
            illegal[mover] = true;
            break [Value::Loss, Value::Win][mover];
        }
    };
    Ok(Report {
        value,
        illegal,
        late_moves: brains.each_ref().map(|brain| brain.late_moves),
        slowest_ms: brains.each_ref().map(|brain| brain.slowest_ms),
    })
}
