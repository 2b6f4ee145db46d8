//! Makes Gravity's opening book. It goes on from whatever the book's file already holds, so it can
//! be stopped at any time.

mod file;
mod lines;
mod opening;
mod solvers;

use anyhow::Result;
use clap::Parser;
use file::BookFile;
use solvers::Solvers;

#[derive(Parser)]
struct Arguments {
    /// Throw away the book that there is
    #[arg(long)]
    afresh: bool,
}

fn main() -> Result<()> {
    let mut file = if Arguments::parse().afresh { BookFile::default() } else { BookFile::open()? };
    let solvers = Solvers::new();
    opening::add(&mut file, &solvers)?;
    lines::add(&mut file, &solvers)
}
