//! `noughts convert`: a game record in, the same games out in another format.

use encoding_rs::{Encoding, UTF_8};
use noughts_formats::{
    Contents, FileError, MAX_FILE_BYTES, declared_encoding, read_contents, write_psq, write_sgf,
};
use std::{
    error::Error,
    fs::File,
    io::{self, Read, Write},
    path::{Path, PathBuf},
    process::ExitCode,
};

#[derive(clap::Args)]
pub struct Options {
    /// The record to read, or - for standard input
    file: PathBuf,
    /// The format to write
    #[arg(long, value_enum, default_value = "text", ignore_case = true)]
    to: Format,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    /// Each game's main line as game text, one a line
    Text,
    /// Every game, with its variations, comments and names
    Sgf,
    /// The main line of one game of five in a row, for Piskvork
    Psq,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let text = convert(options)
        .map_err(|cause| io::Error::other(format!("{}: {cause}", options.file.display())))?;
    io::stdout().lock().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn convert(options: &Options) -> Result<String, Box<dyn Error>> {
    let Contents { games, forbidden } = read(&options.file)?;
    for cause in forbidden {
        eprintln!("noughts: a last move is left out: {cause}");
    }
    Ok(match (options.to, &games[..]) {
        (Format::Text, _) => games.iter().map(|tree| format!("{}\n", tree.main_line())).collect(),
        (Format::Sgf, _) => write_sgf(&games),
        (Format::Psq, [tree]) => write_psq(&tree.main_line())
            .ok_or("psq holds only five in a row, played in turn from X: use --to sgf")?,
        (Format::Psq, _) => {
            return Err(format!("psq holds one game, not {}: use --to sgf", games.len()).into());
        }
    })
}

fn read(path: &Path) -> Result<Contents, Box<dyn Error>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge.into());
    }
    let declared = declared_encoding(&bytes).and_then(|label| Encoding::for_label(label.as_ref()));
    let (text, ..) = declared.unwrap_or(UTF_8).decode(&bytes);
    Ok(read_contents(&path.to_string_lossy(), &text)?)
}
