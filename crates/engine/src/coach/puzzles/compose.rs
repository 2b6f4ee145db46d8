//! Finds a puzzle that the player has not had, or else the one that they had longest ago.

use super::{
    boards::{boards, reserve},
    effort::Effort,
    games::Games,
    stock,
};
use crate::{
    Budget, Clock, Engine,
    random::{chance, shuffle},
};
use fastrand::Rng;
use fnv::FnvHashMap;
use noughts_protocol::{Compose, Puzzle, PuzzleKind, puzzle_home};
use noughts_rules::{Game, Position, Ruleset, Variant};

/// When games have given only old puzzles for this long, the board is taken to have no more.
const BEFORE_REPEATING: Effort = Effort(200);
/// When games have given no puzzle at all for this long, the board is taken to have none.
const BEFORE_GIVING_UP: Effort = Effort(2_000);
/// Nearly every defence on 3×3 only blocks a win in one, so this share of the seeds, in percent,
/// looks for a deeper threat first.
const DEEPER_THREATS: u32 = 30;

/// Returns `None` only for a win of a length that no game offers.
pub fn compose(engine: &mut Engine, request: &Compose, clock: Clock) -> Option<Puzzle> {
    let Compose { home, kind, seed, ref seen } = *request;
    if matches!(kind, PuzzleKind::Win(moves) if !(1..=PuzzleKind::LONGEST_WIN).contains(&moves)) {
        return None;
    }
    let home = puzzle_home(home);
    let mut composer = Composer {
        engine,
        clock,
        kind,
        rng: Rng::with_seed(seed),
        seen: seen.iter().copied().zip(0..).collect(),
        oldest: None,
    };
    let is_offered = PuzzleKind::offered(home).contains(&kind);
    let mut boards = if is_offered { boards(home, kind) } else { Vec::new() };
    shuffle(&mut boards, &mut composer.rng);
    loop {
        let new = boards.iter().find_map(|&board| composer.find_new(board));
        if let Some(puzzle) = new.or_else(|| Some(composer.oldest.take()?.1)) {
            return Some(puzzle);
        }
        boards = vec![reserve(home, kind)];
    }
}

struct Composer<'a> {
    engine: &'a mut Engine,
    clock: Clock<'a>,
    kind: PuzzleKind,
    rng: Rng,
    /// For each fingerprint, its place in the order that they were seen in.
    seen: FnvHashMap<u64, usize>,
    /// Of the old puzzles found so far, the one seen longest ago, with its place.
    oldest: Option<(usize, Puzzle)>,
}

impl Composer<'_> {
    fn find_new(&mut self, board: Ruleset) -> Option<Puzzle> {
        if !board.is_three_by_three() {
            return self.new_from_games(board);
        }
        // The stock has one order of moves for each set of marks, and in Vanishing order matters.
        let has_more = board.variant() == Variant::Vanishing;
        self.new_from_stock(board).or_else(|| has_more.then(|| self.new_from_games(board))?)
    }

    fn new_from_stock(&mut self, board: Ruleset) -> Option<Puzzle> {
        let mut games = stock::positions(board);
        shuffle(&mut games, &mut self.rng);
        // The new positions come first, and then the others, oldest first.
        let place = |game: &Game| self.seen.get(&Puzzle::fingerprint_of(game.position())).copied();
        let goes_deeper = self.kind == PuzzleKind::Stop && chance(&mut self.rng, DEEPER_THREATS);
        let is_bare =
            |position: &Position| position.legal_moves().any(|at| position.loses_at_once(at));
        games.sort_by_cached_key(|game| (place(game), goes_deeper && is_bare(game.position())));
        let budget = &mut Budget::watched(u64::MAX, self.clock);
        let first =
            games.iter().find_map(|game| stock::puzzle(self.engine, game, self.kind, budget))?;
        self.keep_if_new(first)
    }

    fn new_from_games(&mut self, board: Ruleset) -> Option<Puzzle> {
        let mut games = Games::new(board, self.kind, self.rng.fork());
        let budget = &mut Budget::watched(u64::MAX, self.clock);
        loop {
            let found = games.next_puzzle(self.engine, budget);
            if let Some(puzzle) = found.and_then(|puzzle| self.keep_if_new(puzzle)) {
                return Some(puzzle);
            }
            let has_old = self.oldest.as_ref().is_some_and(|(_, old)| old.game.ruleset() == board);
            let limit = if has_old { BEFORE_REPEATING } else { BEFORE_GIVING_UP };
            if budget.nodes() >= limit.nodes(board) {
                return None;
            }
        }
    }

    /// Returns a new puzzle, and makes a note of an old one.
    fn keep_if_new(&mut self, puzzle: Puzzle) -> Option<Puzzle> {
        let Some(&place) = self.seen.get(&puzzle.fingerprint()) else { return Some(puzzle) };
        if self.oldest.as_ref().is_none_or(|&(oldest, _)| place < oldest) {
            self.oldest = Some((place, puzzle));
        }
        None
    }
}
