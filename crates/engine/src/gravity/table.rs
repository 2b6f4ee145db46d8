//! Gravity's transposition table. Proofs and guesses share the room, but never an entry.

use super::position::Score;
use crate::{
    Budget,
    bounds::Bounds,
    table::{self, Table},
};

/// What a search to a limited depth found.
#[derive(Clone, Copy)]
pub struct Guess {
    pub bounds: Bounds<i16>,
    pub depth: u8,
    /// The best move's bit.
    pub index: u8,
}

#[derive(Clone, Copy, Default)]
enum Entry {
    #[default]
    Empty,
    /// A proof comes with the logarithm of the nodes that it took.
    Proof(Bounds<Score>, u8),
    Guess(Guess),
}

impl table::Entry for Entry {
    fn outranks(&self, holder: &Self) -> bool {
        let work = |entry: &Self| match *entry {
            Self::Empty => 0,
            Self::Proof(_, work) => work,
            Self::Guess(guess) => guess.depth / 2,
        };
        work(self) >= work(holder)
    }
}

pub struct GravityTable(Table<Entry>);

impl GravityTable {
    pub fn new(bytes: usize) -> Self {
        Self(Table::new(bytes))
    }

    #[inline]
    pub fn bounds(&self, key: u64) -> Bounds<Score> {
        match self.0.get(key) {
            Some(Entry::Proof(bounds, _)) => bounds,
            _ => Bounds::within(Score::MAX),
        }
    }

    #[inline]
    pub fn put_bounds(&mut self, key: u64, bounds: Bounds<Score>, nodes: u64, budget: &Budget) {
        self.0.put(key, Entry::Proof(bounds, nodes.max(1).ilog2() as u8), budget);
    }

    pub fn guess(&self, key: u64) -> Option<Guess> {
        match self.0.get(!key)? {
            Entry::Guess(guess) => Some(guess),
            _ => None,
        }
    }

    pub fn put_guess(&mut self, key: u64, guess: Guess, budget: &Budget) {
        self.0.put(!key, Entry::Guess(guess), budget);
    }
}
