//! The root of the exact search. It narrows the score step by step, so it can stop at any time.

use super::{
    grid::Cells,
    position::{Board, Score},
    search::Search,
};
use crate::{
    budget::{Budget, Spent},
    random::shuffle,
};
use fastrand::Rng;
use noughts_rules::Value;
use std::ops::RangeInclusive;

/// The next score to test is the bound further from a draw, less itself divided by this.
const STRIDE: Score = 3;

/// What is known of the best of some moves.
pub struct Proof {
    board: Board,
    /// Each move with the most that it can score. The first scores at least `lower`.
    moves: Vec<(Cells, Score)>,
    lower: Score,
    upper: Score,
}

impl Proof {
    /// Starts a proof for these moves, which will be tried in this order. There must be at least
    /// one. None may win or lose at once, unless all do the same.
    pub fn new(board: Board, moves: &[Cells]) -> Self {
        let (lower, upper) = if moves[0] & board.winning_moves() != 0 {
            (board.win_in(1), board.win_in(1))
        } else if moves[0] & board.safe_moves() == 0 {
            (-board.win_in(2), -board.win_in(2))
        } else {
            (-board.win_in(4), board.win_in(3))
        };
        Self { board, moves: moves.iter().map(|&cell| (cell, upper)).collect(), lower, upper }
    }

    pub fn choice(&self) -> Cells {
        self.moves[0].0
    }

    pub fn value(&self) -> Option<Value> {
        match (self.lower, self.upper) {
            (1.., _) => Some(Value::Win),
            (_, ..0) => Some(Value::Loss),
            (0, 0) => Some(Value::Draw),
            _ => None,
        }
    }

    /// The most plies that a proved win or loss can take.
    pub fn plies(&self) -> Option<u16> {
        match self.value()? {
            Value::Win => Some(self.board.plies(self.lower)),
            Value::Loss => Some(self.board.plies(self.upper)),
            Value::Draw => None,
        }
    }

    /// Whether the choice is proved to draw at least.
    pub fn is_safe(&self) -> bool {
        self.lower >= 0
    }

    /// The moves that are not proved to lose.
    pub fn not_losing(&self) -> Vec<Cells> {
        self.moves.iter().filter(|&&(_, upper)| upper >= 0).map(|&(cell, _)| cell).collect()
    }

    /// Takes as given that no move is worth more than `value`.
    pub fn accept_limit(&mut self, value: Value) {
        self.upper = self.upper.min(*scores(value).end());
        self.moves.iter_mut().for_each(|(_, upper)| *upper = self.upper.min(*upper));
    }

    /// Takes as given what one move is worth. It becomes the choice if it is better, or if it is
    /// as good and `is_preferred`.
    pub fn accept_move(&mut self, cell: Cells, value: Value, is_preferred: bool) {
        let Some(place) = self.moves.iter().position(|&(own, _)| own == cell) else { return };
        let (lower, upper) = scores(value).into_inner();
        self.moves[place].1 = self.moves[place].1.min(upper);
        let lower = lower.max(-self.board.win_in(4));
        if lower > self.lower || (lower == self.lower && is_preferred) {
            self.moves[..=place].rotate_right(1);
            self.lower = lower;
        }
        self.upper = self.moves.iter().map(|&(_, upper)| upper).fold(self.lower, Score::max);
    }

    /// Finds the value alone. It is quickest if `expects_win` says rightly whether that is a win.
    pub fn find_value(
        &mut self,
        search: &mut Search,
        expects_win: bool,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        for target in if expects_win { [1, 0] } else { [0, 1] } {
            if self.lower < target && target <= self.upper {
                self.test(search, target, budget)?;
            }
        }
        Ok(())
    }

    /// Finds the exact score. It asks about the earliest endings first, as those need least depth.
    pub fn find_score(&mut self, search: &mut Search, budget: &mut Budget) -> Result<(), Spent> {
        while self.lower < self.upper {
            let target = if self.upper >= -self.lower {
                (self.upper - self.upper / STRIDE).max(self.lower + 1)
            } else {
                (self.lower - self.lower / STRIDE + 1).min(self.upper)
            };
            self.test(search, target, budget)?;
        }
        Ok(())
    }

    /// Chooses afresh among the moves that are as good as the choice, as far as the budget goes.
    pub fn vary(&mut self, search: &mut Search, rng: &mut Rng, budget: &mut Budget) {
        let mut places: Vec<usize> = (0..self.moves.len()).collect();
        shuffle(&mut places, rng);
        let equal = places.into_iter().find(|&place| {
            place == 0 || self.reaches(search, place, self.lower, budget) == Ok(true)
        });
        self.moves.swap(0, equal.unwrap_or(0));
    }

    fn test(
        &mut self,
        search: &mut Search,
        target: Score,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        for place in 0..self.moves.len() {
            if self.reaches(search, place, target, budget)? {
                self.moves[..=place].rotate_right(1);
                self.lower = target;
                return Ok(());
            }
        }
        self.upper = target - 1;
        Ok(())
    }

    fn reaches(
        &mut self,
        search: &mut Search,
        place: usize,
        target: Score,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let (cell, upper) = &mut self.moves[place];
        if *upper < target {
            return Ok(false);
        }
        // A move that wins or loses at once is not searched: its score is known from the start.
        let at_once = *cell & (self.board.winning_moves() | !self.board.safe_moves()) != 0;
        if !at_once && search.reaches(&self.board.after(&search.grid, *cell), 1 - target, budget)? {
            *upper = target - 1;
        }
        Ok(*upper >= target)
    }
}

fn scores(value: Value) -> RangeInclusive<Score> {
    match value {
        Value::Loss => Score::MIN..=-1,
        Value::Draw => 0..=0,
        Value::Win => 1..=Score::MAX,
    }
}
