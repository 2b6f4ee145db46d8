//! Lines from standard input, even when they are not UTF-8 or never end.

use noughts::records::MAX_TEXT_BYTES;
use std::io::{self, BufRead, Read, StdinLock};

pub struct Input {
    reader: StdinLock<'static>,
    /// The rest of an overlong line is skipped only after that line has been refused.
    mid_line: bool,
}

impl Input {
    pub fn stdin() -> Self {
        Self { reader: io::stdin().lock(), mid_line: false }
    }

    /// The next line without its ending. One over the limit is cut short, but still over it.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        if std::mem::take(&mut self.mid_line) {
            self.reader.skip_until(b'\n')?;
        }
        let mut bytes = Vec::new();
        let room = MAX_TEXT_BYTES + "\r\n".len();
        if self.reader.by_ref().take(room as u64).read_until(b'\n', &mut bytes)? == 0 {
            return Ok(None);
        }
        self.mid_line = bytes.len() == room && !bytes.ends_with(b"\n");
        let line = String::from_utf8_lossy(&bytes);
        let line =
            line.strip_suffix('\n').map_or(&*line, |line| line.strip_suffix('\r').unwrap_or(line));
        Ok(Some(line.to_owned()))
    }
}
