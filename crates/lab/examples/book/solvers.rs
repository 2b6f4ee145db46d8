//! One solver for each core, whose large table lasts from one position to the next.

use noughts_engine::{
    Budget, Searcher,
    gravity::{Entry, Gravity},
};
use noughts_rules::{Position, Value};
use std::sync::Mutex;

/// Early positions lead to many of the same later ones, so the table does much of the work.
const TABLE_BYTES: usize = 5500 << 20;

pub struct Solvers(Vec<Mutex<Gravity>>);

impl Solvers {
    pub fn new() -> Self {
        let solver = |_| Mutex::new(without_book(TABLE_BYTES));
        Self((0..rayon::current_num_threads()).map(solver).collect())
    }

    /// Proves a position with this core's solver, however long that takes.
    pub fn solve(&self, position: &Position) -> Entry {
        let core = rayon::current_thread_index().unwrap_or(0);
        let mut solver = self.0[core].lock().expect("no solver has panicked");
        let (value, choice) =
            solver.prove(position, &mut Budget::work(u64::MAX)).expect("an unfinished game");
        // Where every move loses, or one wins at once, naming a move would only take up room.
        let is_plain = value == Value::Loss || position.winning_moves().next().is_some();
        Entry { value, column: (!is_plain).then(|| choice.column()) }
    }
}

/// The book that is built into this program must have no say in the one that it makes.
pub fn without_book(table_bytes: usize) -> Gravity {
    let mut solver = Gravity::new(table_bytes);
    solver.close_book();
    solver
}
