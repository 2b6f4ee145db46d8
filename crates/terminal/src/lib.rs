//! The terminal program.

mod analyse;
mod brain;
mod convert;
pub mod gomocup;
mod input;
mod play;
mod screen;
mod typed;
mod words;

use clap::{Parser, Subcommand, builder::PossibleValuesParser, builder::TypedValueParser};
use noughts_rules::Level;
use std::{
    env,
    hash::{BuildHasher, RandomState},
    io,
    path::PathBuf,
    process::ExitCode,
    sync::LazyLock,
    time::Instant,
};

/// Tic-tac-toe on any grid up to 20x20. With no command, it plays in the terminal.
#[derive(Parser)]
#[command(name = "noughts", version, args_conflicts_with_subcommands = true)]
struct Arguments {
    #[command(subcommand)]
    command: Option<Command>,
    #[command(flatten)]
    play: play::Options,
}

#[derive(Subcommand)]
enum Command {
    /// Read one game text a line, and write one JSON object a line
    Analyse(analyse::Options),
    /// Read an SGF, psq or PlayOK record, or game text, and write it in another format
    Convert(convert::Options),
    /// Speak the Gomocup (Piskvork) protocol
    Brain,
}

/// The most that the engine's tables may take.
const TABLE_BYTES: usize = 256 << 20;

pub fn run() -> ExitCode {
    let arguments = Arguments::parse();
    let finished = match arguments.command {
        None if is_started_as_brain() => brain::run(),
        None => play::run(&arguments.play),
        Some(Command::Analyse(options)) => analyse::run(&options),
        Some(Command::Convert(options)) => convert::run(&options),
        Some(Command::Brain) => brain::run(),
    };
    match finished {
        Ok(status) => status,
        Err(error) if error.kind() == io::ErrorKind::BrokenPipe => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("noughts: {error}");
            ExitCode::FAILURE
        }
    }
}

/// Tournament managers start an engine with no arguments, and know it by its name.
fn is_started_as_brain() -> bool {
    let mut arguments = env::args_os();
    let program = PathBuf::from(arguments.next().unwrap_or_default());
    let name = program.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    name.starts_with("pbrain-") && arguments.next().is_none()
}

fn clock() -> f64 {
    static START: LazyLock<Instant> = LazyLock::new(Instant::now);
    START.elapsed().as_secs_f64() * 1000.0
}

fn random_seed() -> u64 {
    RandomState::new().hash_one(0)
}

fn level_parser() -> impl TypedValueParser<Value = Level> {
    PossibleValuesParser::new(Level::FIXED.map(Level::key))
        .try_map(|key| key.to_lowercase().parse::<Level>())
}
