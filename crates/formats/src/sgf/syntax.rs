//! Splits SGF into games, nodes and properties, without recursion.

use crate::{FileError, MAX_DEPTH};
use noughts_rules::notes::split_value;

pub struct SgfNode<'a> {
    /// How many nodes lead to it.
    pub depth: usize,
    /// A name and a value that is still escaped, once for each value.
    pub properties: Vec<(String, &'a str)>,
}

impl<'a> SgfNode<'a> {
    pub fn values(&self, name: &'static str) -> impl Iterator<Item = &'a str> {
        self.properties.iter().filter(move |property| property.0 == name).map(|property| property.1)
    }
}

/// Where the first game opens, unless that is within a link's value.
pub fn start(text: &str) -> Option<usize> {
    let start = next_game(text)?;
    let word = text[..start].rsplit(char::is_whitespace).next().unwrap_or_default();
    (!word.contains("name=")).then_some(start)
}

fn next_game(text: &str) -> Option<usize> {
    let opens = |&at: &usize| after_opening(&text[at..]).is_some_and(|rest| rest.starts_with('['));
    text.match_indices('(').map(|found| found.0).find(opens)
}

/// Whether the text stops before the first value of a game.
pub fn is_cut_short(text: &str) -> bool {
    text.trim() == "(" || after_opening(text.trim()) == Some("")
}

/// What follows `(;NAME`.
fn after_opening(text: &str) -> Option<&str> {
    let nodes = text.strip_prefix('(')?.trim_start().strip_prefix(';')?;
    let (name, rest) =
        split_name(nodes.trim_start_matches(|c: char| c == ';' || c.is_whitespace()));
    (rest.is_empty() || name.contains(char::is_uppercase)).then(|| rest.trim_start())
}

/// Digits are allowed for the sake of `5A`, which lists the fifth moves offered in Renju.
fn split_name(text: &str) -> (&str, &str) {
    text.split_at(text.bytes().take_while(u8::is_ascii_alphanumeric).count())
}

/// Each game's nodes, depth first.
pub fn games(text: &str) -> Result<Vec<Vec<SgfNode<'_>>>, FileError> {
    let (mut reader, mut games) = (Reader { text, rest: text }, Vec::new());
    loop {
        let start = next_game(reader.rest);
        let between = &reader.rest[..start.unwrap_or(reader.rest.len())];
        // Moves outside every game mean that a bracket is missing or extra.
        if let Some(stray) = stray_move(between) {
            reader.rest = &reader.rest[stray..];
            return Err(reader.malformed());
        }
        match start {
            Some(start) => reader.rest = &reader.rest[start..],
            None if is_cut_short(between) => return Err(FileError::CutOff),
            None => return Ok(games),
        }
        games.push(reader.game()?);
    }
}

fn stray_move(text: &str) -> Option<usize> {
    let is_move = |&at: &usize| {
        let before = text[..at].strip_suffix(['B', 'W']);
        before.is_some_and(|before| before.trim_end().ends_with([';', 'A']))
    };
    text.match_indices('[').map(|found| found.0).find(is_move)
}

struct Reader<'a> {
    text: &'a str,
    rest: &'a str,
}

impl<'a> Reader<'a> {
    /// Reads from an opening bracket to the one that closes it.
    fn game(&mut self) -> Result<Vec<SgfNode<'a>>, FileError> {
        let mut nodes: Vec<SgfNode> = Vec::new();
        // The depth at which each open variation began.
        let mut open = Vec::new();
        let (mut depth, mut latest) = (0, '(');
        loop {
            self.rest = self.rest.trim_start();
            let next = self.rest.chars().next().ok_or(FileError::CutOff)?;
            match (latest, next, nodes.last_mut()) {
                (_, '(', _) if open.len() == MAX_DEPTH => return Err(FileError::TooDeep),
                (_, '(', _) => open.push(depth),
                (_, ')', _) => depth = open.pop().unwrap_or_default(),
                ('(' | ';', ';', _) => {
                    nodes.push(SgfNode { depth, properties: Vec::new() });
                    depth += 1;
                }
                (';', _, Some(node)) => {
                    self.property(node)?;
                    continue;
                }
                _ => return Err(self.malformed()),
            }
            (latest, self.rest) = (next, &self.rest[1..]);
            if open.is_empty() {
                return Ok(nodes);
            }
        }
    }

    fn property(&mut self, node: &mut SgfNode<'a>) -> Result<(), FileError> {
        let (written, rest) = split_name(self.rest);
        // Old versions pad names with small letters: `AddBlack` is `AB`.
        let name: String = written.chars().filter(|c| !c.is_lowercase()).collect();
        let mut rest = rest.trim_start();
        if rest.is_empty() {
            return Err(FileError::CutOff);
        } else if name.is_empty() || !rest.starts_with('[') {
            return Err(self.malformed());
        }
        while let Some(opened) = rest.strip_prefix('[') {
            let (value, after) = split_value(opened).ok_or(FileError::CutOff)?;
            node.properties.push((name.clone(), value));
            rest = after.trim_start();
        }
        self.rest = rest;
        Ok(())
    }

    fn malformed(&self) -> FileError {
        let before = &self.text[..self.text.len() - self.rest.len()];
        FileError::Malformed { line: before.split('\n').count() }
    }
}
