//! `noughts brain`: the Gomocup protocol on standard input and output.

use crate::gomocup::{Brain, Reply, node_limit_in};
use crate::{clock, input::Input, random_seed};
use std::{
    cell::{Cell, RefCell},
    collections::VecDeque,
    io::{self, Write},
    process::ExitCode,
    sync::mpsc::{Receiver, sync_channel},
    thread,
};

/// No more lines than this are read ahead, so endless input cannot fill the memory.
const MOST_WAITING: usize = 10_000;

pub fn run() -> io::Result<ExitCode> {
    let (manager, mut output) = (Manager::listen(), io::stdout().lock());
    let mut brain = Brain::new(random_seed());
    while let Some(line) = manager.next_line() {
        match brain.hear(&line?, &clock, &|nodes| nodes >= manager.node_limit()) {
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

/// The manager's lines. A thread of their own reads them, so they are heard during a search.
struct Manager {
    lines: Receiver<io::Result<String>>,
    /// Those that came during a search, and are carried out after it.
    waiting: RefCell<VecDeque<io::Result<String>>>,
    /// The lowest node limit that a waiting line sets, or `None` if it must be worked out again.
    node_limit: Cell<Option<u64>>,
}

impl Manager {
    fn listen() -> Self {
        let (sender, lines) = sync_channel(MOST_WAITING);
        thread::spawn(move || {
            let mut input = Input::stdin();
            std::iter::from_fn(|| input.line().transpose()).try_for_each(|line| sender.send(line))
        });
        Self { lines, waiting: RefCell::default(), node_limit: Cell::new(None) }
    }

    /// `None` at the end of the input.
    fn next_line(&self) -> Option<io::Result<String>> {
        self.node_limit.set(None);
        self.waiting.borrow_mut().pop_front().or_else(|| self.lines.recv().ok())
    }

    fn node_limit(&self) -> u64 {
        let mut waiting = self.waiting.borrow_mut();
        let before = waiting.len();
        waiting.extend(self.lines.try_iter().take(MOST_WAITING - before));
        let known = self.node_limit.get().filter(|_| waiting.len() == before);
        let least = || waiting.iter().flatten().filter_map(|line| node_limit_in(line)).min();
        let limit = known.or_else(least).unwrap_or(u64::MAX);
        self.node_limit.set(Some(limit));
        limit
    }
}
