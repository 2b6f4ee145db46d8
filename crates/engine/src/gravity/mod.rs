//! The player for gravity, on boards that fit 64 bits. On 7×6 it has an opening book.

mod book;
mod evaluation;
mod grid;
mod lookahead;
mod ordering;
mod pairing;
mod position;
mod proof;
mod search;
mod table;

pub use book::{Book, Entry};

use super::{Analysis, Budget, Searcher};
use fastrand::Rng;
use grid::{Cells, Grid, each};
use noughts_rules::{Point, Position, Ruleset, Value, Variant};
use ordering::Queue;
use position::Board;
use proof::Proof;
use search::Search;

/// The estimate that goes with a proved win.
const CERTAIN: i32 = 10_000;

/// The steps of `best`, each as its share of what is left and its most nodes.
const FIRST_GUESS: (f64, u64) = (0.05, 20_000);
const EARLY_ENDING: (f64, u64) = (0.05, 20_000);
const VALUE: (f64, u64) = (0.85, u64::MAX);
const DISTANCE: (f64, u64) = (0.8, u64::MAX);
/// Where the book was needed for the value, the distance is seldom within reach.
const DISTANCE_IN_BOOK: (f64, u64) = (0.8, 200_000);
const VARIETY: (f64, u64) = (0.5, 20_000);

/// Holds the table that carries work over from one move to the next.
pub struct Gravity {
    bytes: usize,
    /// The search for the latest board and winning length.
    search: Option<Search>,
    has_book: bool,
}

impl Gravity {
    /// Makes a player whose table, which grows on demand, never takes more than `bytes`.
    pub fn new(bytes: usize) -> Self {
        Self { bytes, search: None, has_book: true }
    }

    /// Whether this is gravity on a board that fits. The other methods need it to be.
    pub fn accepts(ruleset: Ruleset) -> bool {
        ruleset.variant() == Variant::Gravity && Grid::fits(ruleset)
    }

    /// Finds the value alone, which is far quicker than its distance, and a move that keeps it.
    pub fn prove(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, Point)> {
        let (search, board, mut moves) = self.prepare(position, &[])?;
        let estimate = first_guess(search, &board, &mut moves, &mut Rng::with_seed(0), budget);
        let mut proof = Proof::new(board, &moves);
        proof.find_value(search, estimate > 0, budget).ok()?;
        Some((proof.value()?, search.grid.point(proof.choice())))
    }

    /// The book is not unpacked until its own board is played.
    fn book(&self, position: &Position) -> Option<&'static Book> {
        (self.has_book && Book::key(position).is_some()).then(Book::published)
    }

    /// The search for this board, the position in bits, and the moves worth trying, in order.
    fn prepare(
        &mut self,
        position: &Position,
        excluded: &[Point],
    ) -> Option<(&mut Search, Board, Vec<Cells>)> {
        assert!(Self::accepts(position.ruleset()), "not a gravity board that fits");
        let grid = Grid::new(position.ruleset());
        let board = Board::new(&grid, position);
        let allowed = position.legal_moves().filter(|point| !excluded.contains(point));
        let allowed: Cells = allowed.map(|point| grid.cell(point)).sum();
        // Where every move loses at once, a block at least makes the opponent find the other win.
        let kinds = [board.winning_moves(), board.safe_moves(), board.blocks(), board.playable];
        let moves = kinds.into_iter().map(|kind| kind & allowed).find(|&moves| moves != 0)?;

        self.search.take_if(|search| search.grid != grid);
        let search = self.search.get_or_insert_with(|| Search::new(grid, self.bytes));
        let mut queue = Queue::default();
        for cell in each(moves) {
            queue.push(cell, search.ordering.rank(&grid, &board, cell, &board.after(&grid, cell)));
        }
        Some((search, board, queue.collect()))
    }
}

impl Searcher for Gravity {
    fn best(
        &mut self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        let book = self.book(position);
        let (search, board, mut moves) = self.prepare(position, excluded)?;
        let estimate = first_guess(search, &board, &mut moves, rng, budget);
        // A step that runs out of budget leaves what it has proved in `proof`.
        let mut proof = Proof::new(board, &moves);
        let is_in_book =
            book.is_some_and(|book| consult(book, position, &search.grid, &moves, &mut proof));
        let distance = if is_in_book { DISTANCE_IN_BOOK } else { DISTANCE };
        let _ = step(budget, EARLY_ENDING, |part| proof.find_score(search, part));
        let _ = step(budget, VALUE, |part| proof.find_value(search, estimate > 0, part));
        if proof.plies().is_some()
            && step(budget, distance, |part| proof.find_score(search, part)).is_ok()
        {
            step(budget, VARIETY, |part| proof.vary(search, rng, part));
        }
        let (choice, estimate) = match proof.value() {
            Some(Value::Win) => (proof.choice(), CERTAIN),
            Some(Value::Loss) => (proof.choice(), -CERTAIN),
            Some(Value::Draw) => (proof.choice(), 0),
            None if proof.is_safe() => (proof.choice(), estimate.max(0).into()),
            None => {
                let mut not_losing = proof.not_losing();
                let estimate = search.look_ahead(&board, &mut not_losing, rng, budget);
                (not_losing[0], estimate.into())
            }
        };
        let choice = search.grid.point(choice);
        Some(Analysis { choice, value: proof.value(), plies: proof.plies(), estimate })
    }

    fn solve(&mut self, position: &Position, budget: &mut Budget) -> Option<(Value, u16)> {
        let (search, board, moves) = self.prepare(position, &[])?;
        let mut proof = Proof::new(board, &moves);
        proof.find_score(search, budget).ok()?;
        Some((proof.value()?, proof.plies().unwrap_or(0)))
    }

    fn value(&mut self, position: &Position, budget: &mut Budget) -> Option<Value> {
        let known = self.book(position).and_then(|book| book.get(position));
        known.map(|entry| entry.value).or_else(|| Some(self.prove(position, budget)?.0))
    }

    fn close_book(&mut self) {
        self.has_book = false;
    }
}

/// Adds what the book says of a position and of its moves. Returns whether that proves the value.
fn consult(
    book: &Book,
    position: &Position,
    grid: &Grid,
    moves: &[Cells],
    proof: &mut Proof,
) -> bool {
    // The next move or the reply ends the game, and the proof already says when.
    if proof.value().is_some() {
        return false;
    }
    let entry = book.get(position);
    for &cell in moves {
        let point = grid.point(cell);
        let named = entry.filter(|entry| entry.column == Some(point.column()));
        let after = || Some(book.get(&position.after(point)?)?.value.flipped());
        if let Some(value) = named.map(|entry| entry.value).or_else(after) {
            proof.accept_move(cell, value, named.is_some());
        }
    }
    if let Some(entry) = entry {
        proof.accept_limit(entry.value);
    }
    proof.value().is_some()
}

/// Puts the likeliest move first, since a proof is quickest that way, and guesses at its worth.
fn first_guess(
    search: &mut Search,
    board: &Board,
    moves: &mut [Cells],
    rng: &mut Rng,
    budget: &mut Budget,
) -> i16 {
    if Proof::new(*board, moves).value().is_some() {
        return 0;
    }
    step(budget, FIRST_GUESS, |part| search.look_ahead(board, moves, rng, part))
}

fn step<'a, T>(
    budget: &mut Budget<'a>,
    (share, most_nodes): (f64, u64),
    task: impl FnOnce(&mut Budget<'a>) -> T,
) -> T {
    budget.portion(share, most_nodes, task)
}
