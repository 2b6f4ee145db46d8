//! `noughts analyse`: game text in, JSON out.

use crate::{TABLE_BYTES, clock, input::Input, level_parser, random_seed};
use noughts_engine::{Budget, Engine};
use noughts_rules::{Game, Level, Outcome, Strength, Value};
use serde_json::json;
use std::{
    io::{self, Write},
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Options {
    /// Whose move to give
    #[arg(long, default_value = "best", value_parser = level_parser(), ignore_case = true)]
    level: Level,
    /// A place on the dial from 0 to 100, in place of a level. 100 is Best
    #[arg(long, value_name = "N", conflicts_with = "level", value_parser = read_strength, allow_negative_numbers = true)]
    strength: Option<Strength>,
    /// The most that Best thinks about each line
    #[arg(long, value_name = "MS", default_value_t = 1000)]
    time: u32,
    /// Repeats the choices of every strength below Best [default: random]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    /// Also list every cell that may be played
    #[arg(long)]
    legal: bool,
}

fn read_strength(text: &str) -> Result<Strength, &'static str> {
    let number = text.parse::<u8>().ok().filter(|&number| number <= Strength::BEST.get());
    number.map(Strength::from).ok_or("the strength must be a whole number from 0 to 100")
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let (mut input, mut output) = (Input::stdin(), io::stdout().lock());
    let mut engine = Engine::new(TABLE_BYTES);
    let mut status = ExitCode::SUCCESS;
    while let Some(line) = input.line()? {
        let answer = match line.parse() {
            Ok(game) => analyse(&mut engine, &game, options),
            Err(cause) => {
                status = ExitCode::FAILURE;
                json!({ "error": cause.to_string() })
            }
        };
        writeln!(output, "{answer}")?;
        output.flush()?;
    }
    Ok(status)
}

fn analyse(engine: &mut Engine, game: &Game, options: &Options) -> serde_json::Value {
    let start = clock();
    let mut budget = Budget::time(options.time.into(), &clock);
    let analysis = engine.analyse(
        game.position(),
        options.strength.unwrap_or(Strength::of(options.level, game.ruleset())),
        options.seed.unwrap_or_else(random_seed),
        &mut budget,
    );
    let mut answer = json!({
        "result": game.position().outcome().map(|outcome| match outcome {
            Outcome::Won(player) => player.key(),
            Outcome::Draw => "draw",
        }),
        "value": analysis.map(|analysis| analysis.value.map_or("unknown", Value::key)),
        "move": analysis.map(|analysis| analysis.choice.to_string()),
        "nodes": budget.nodes(),
        "ms": (clock() - start) as u64,
    });
    if options.legal {
        answer["legal"] = json!(game.position().legal_moves().collect::<Vec<_>>());
    }
    answer
}
