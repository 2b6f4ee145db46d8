//! Lines from standard input, even when they are badly encoded or never end.

use noughts_rules::text::MAX_TEXT_BYTES;
use std::{
    collections::VecDeque,
    io::{self, BufRead, StdinLock},
};

pub struct Input {
    reader: StdinLock<'static>,
    /// `None` once the input has ended.
    decoder: Option<encoding_rs::Decoder>,
    decoded: VecDeque<char>,
    /// A line is handed over at its CR, without waiting to see whether an LF follows.
    after_return: bool,
    /// The rest of an overlong line is skipped only after that line has been refused.
    mid_line: bool,
}

impl Input {
    pub fn stdin() -> Self {
        Self {
            reader: io::stdin().lock(),
            decoder: Some(encoding_rs::UTF_8.new_decoder()),
            decoded: VecDeque::new(),
            after_return: false,
            mid_line: false,
        }
    }

    /// The next line without its LF, CR LF or CR. One over the limit is cut short, but still over it.
    pub fn line(&mut self) -> io::Result<Option<String>> {
        let mut line = String::new();
        while let Some(c) = self.next_char()? {
            let after_return = std::mem::replace(&mut self.after_return, c == '\r');
            match c {
                '\n' if after_return => {}
                '\n' | '\r' if self.mid_line => self.mid_line = false,
                '\n' | '\r' => return Ok(Some(line)),
                _ if self.mid_line => {}
                _ => line.push(c),
            }
            if line.len() > MAX_TEXT_BYTES {
                self.mid_line = true;
                break;
            }
        }
        Ok(Some(line).filter(|line| !line.is_empty()))
    }

    /// Decodes only what has arrived, so that a short first line is answered at once.
    fn next_char(&mut self) -> io::Result<Option<char>> {
        while self.decoded.is_empty()
            && let Some(decoder) = &mut self.decoder
        {
            let bytes = self.reader.fill_buf()?;
            let ended = bytes.is_empty();
            let room = decoder.max_utf8_buffer_length(bytes.len()).expect("a small buffer");
            let mut text = String::with_capacity(room);
            let (_, read, _) = decoder.decode_to_string(bytes, &mut text, ended);
            self.reader.consume(read);
            self.decoded.extend(text.chars());
            if ended {
                self.decoder = None;
            }
        }
        Ok(self.decoded.pop_front())
    }
}
