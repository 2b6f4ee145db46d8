//! Reads and writes the game records of other programs.
//!
//! Each format's reader lists what its file says as a [`record::Record`], which is then replayed.

mod encoding;
mod lines;
mod picture;
mod playok;
mod psq;
mod record;
mod rule_names;
mod sgf;

pub use encoding::read_bytes;
pub use noughts_protocol::{FileError, MAX_DEPTH, MAX_FILE_BYTES, is_too_large};
pub use picture::picture;
pub use psq::write_psq;
pub use sgf::write_sgf;

use noughts_protocol::{FileRemark, OpenedFile, PackedGame};
use noughts_rules::{GameTree, MoveError};
use record::Records;

/// The extensions of other gomoku programs' files that are not read, and what to call them.
const OTHER_KINDS: [(&str, &str); 4] =
    [(".bdt", "bdt"), (".pos", "pos"), (".rif", "rif"), (".lib", "RenLib")];

/// All that a file holds.
#[derive(Default)]
pub struct Contents {
    pub games: Vec<GameTree>,
    /// The forbidden moves that ended Renju lines. Each is a note in its tree, not a move.
    pub forbidden: Vec<MoveError>,
    pub remarks: Vec<FileRemark>,
}

impl Contents {
    /// Packs the games and remarks for the worker to send to the page.
    pub fn pack(self) -> OpenedFile {
        OpenedFile { games: self.games.iter().map(PackedGame::of).collect(), remarks: self.remarks }
    }
}

/// Reads at least one game, or says why not. The file's `name` may be empty.
pub fn read_contents(name: &str, text: &str) -> Result<Contents, FileError> {
    if is_too_large(text) {
        return Err(FileError::TooLarge);
    }
    let text = &plain(text);
    let name = name.to_ascii_lowercase();
    if let Some(&(_, kind)) = OTHER_KINDS.iter().find(|(extension, _)| name.ends_with(extension)) {
        return Err(FileError::OtherKind(kind.into()));
    }
    match format_of(text) {
        Some(Format::Sgf) => replay_all(sgf::read(text)?),
        Some(Format::Psq) => replay_all(psq::read(text)?),
        Some(Format::PlayOk) => replay_all(playok::read(text)?),
        None if text.trim().is_empty() => Err(FileError::Empty),
        None if sgf::is_cut_short(text) => Err(FileError::CutOff),
        None => Ok(Contents { games: lines::read(text)?, ..Contents::default() }),
    }
}

fn replay_all(records: impl Records) -> Result<Contents, FileError> {
    let (count, mut contents) = (records.len(), Contents::default());
    for (index, record) in records.enumerate() {
        let in_game = |error: FileError| error.in_game(index, count);
        let record = record.map_err(in_game)?;
        let (tree, forbidden) = record.replay().map_err(in_game)?;
        if let Some(rule) = record.unknown_rule.filter(|_| contents.remarks.is_empty()) {
            contents.remarks.push(FileRemark::UnknownRule(rule, tree.start.ruleset().variant()));
        }
        contents.games.push(tree);
        contents.forbidden.extend(forbidden);
    }
    Ok(contents)
}

/// Whether pasted text is for [`read_contents`], rather than game text, a link or a list of moves.
pub fn looks_like_file(text: &str) -> bool {
    format_of(&plain(text)).is_some()
}

enum Format {
    Sgf,
    Psq,
    PlayOk,
}

/// A record may follow other text, or quote another format, so the format that starts first counts.
fn format_of(text: &str) -> Option<Format> {
    let starts = [
        (sgf::start(text), Format::Sgf),
        (line_where(text, psq::is_header), Format::Psq),
        (line_where(text, playok::is_tag), Format::PlayOk),
    ];
    let found = starts.into_iter().filter_map(|(start, format)| Some((start?, format)));
    found.min_by_key(|found| found.0).map(|found| found.1)
}

/// Where the first line that passes `test` begins.
fn line_where(text: &str, test: fn(&str) -> bool) -> Option<usize> {
    let before = text.split_inclusive('\n').take_while(|line| !test(line.trim()));
    Some(before.map(str::len).sum()).filter(|&start| start < text.len())
}

/// With one kind of line end, and without byte-order marks, which joined files have in the middle.
fn plain(text: &str) -> String {
    text.replace('\u{feff}', "").replace("\r\n", "\n").replace('\r', "\n")
}
