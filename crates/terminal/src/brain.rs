//! `noughts brain`: the Gomocup protocol on standard input and output.

use crate::gomocup::{Brain, Reply};
use crate::{clock, input::Input, random_seed};
use std::{
    io::{self, Write},
    process::ExitCode,
};

pub fn run() -> io::Result<ExitCode> {
    let (mut input, mut output) = (Input::stdin(), io::stdout().lock());
    let mut brain = Brain::new(random_seed());
    while let Some(line) = input.line()? {
        match brain.hear(&line, &clock) {
            Reply::Line(reply) => {
                writeln!(output, "{reply}")?;
                output.flush()?;
            }
            Reply::Silence => {}
            Reply::End => break,
        }
    }
    Ok(ExitCode::SUCCESS)
}
