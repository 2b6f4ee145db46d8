//! `noughts convert`: a game record in, the same games out in another format.

use encoding_rs::{Encoding, UTF_8};
use noughts_formats::{
    Contents, FileError, MAX_FILE_BYTES, is_too_large, read_bytes, write_psq, write_sgf,
};
use noughts_rules::text::printable;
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
    /// Every game, with its variations, and all else that an SGF file says
    Sgf,
    /// The main line of one game of five in a row, for Piskvork
    Psq,
}

pub fn run(options: &Options) -> io::Result<ExitCode> {
    let name = printable(&options.file.to_string_lossy());
    let text = convert(options).map_err(|cause| io::Error::other(format!("{name}: {cause}")))?;
    io::stdout().lock().write_all(text.as_bytes())?;
    Ok(ExitCode::SUCCESS)
}

fn convert(options: &Options) -> Result<String, Box<dyn Error>> {
    let Contents { games, forbidden, remarks } = read(&options.file)?;
    for remark in remarks {
        eprintln!("noughts: {remark}");
    }
    for cause in forbidden {
        eprintln!("noughts: a last move is left out: {cause}");
    }
    let text: String = match (options.to, &games[..]) {
        (Format::Text, _) => games.iter().map(|tree| format!("{}\n", tree.own_game())).collect(),
        (Format::Sgf, _) => write_sgf(&games),
        (Format::Psq, [tree]) => write_psq(&tree.own_game())
            .ok_or("psq holds only five in a row, played in turn from X: use --to sgf")?,
        (Format::Psq, _) => {
            return Err(format!("psq holds one game, not {}: use --to sgf", games.len()).into());
        }
    };
    if is_too_large(&text) {
        return Err("the result would be over the limit of 1 MB, and could not be read again: split the file".into());
    }
    Ok(text)
}

fn read(path: &Path) -> Result<Contents, Box<dyn Error>> {
    let source: Box<dyn Read> =
        if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) };
    let mut bytes = Vec::new();
    source.take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > MAX_FILE_BYTES {
        return Err(FileError::TooLarge.into());
    }
    let decode = |label: &str| {
        let encoding = Encoding::for_label_no_replacement(label.as_bytes()).unwrap_or(UTF_8);
        encoding.decode(&bytes).0.into_owned()
    };
    Ok(read_bytes(&path.to_string_lossy(), &bytes, decode)?)
}
