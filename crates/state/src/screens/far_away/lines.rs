//! Reads the relay's stream, which has one JSON object on each line.

use serde::Deserialize;

/// No line with a message of ours is nearly so long.
const MOST_LINE_BYTES: usize = 8192;

#[derive(Default)]
pub struct Lines {
    unfinished: Vec<u8>,
}

/// The lines that only open the stream, or keep it open, have no message.
#[derive(Deserialize)]
struct Line {
    message: String,
}

impl Lines {
    /// Returns the messages that these bytes complete.
    pub fn push(&mut self, bytes: &[u8]) -> Vec<String> {
        let mut messages = Vec::new();
        for &byte in bytes {
            if byte == b'\n' {
                let line = std::mem::take(&mut self.unfinished);
                let line = serde_json::from_str(&String::from_utf8_lossy(&line)).ok();
                messages.extend(line.map(|Line { message }| message));
            } else if self.unfinished.len() < MOST_LINE_BYTES {
                self.unfinished.push(byte);
            }
        }
        messages
    }
}
