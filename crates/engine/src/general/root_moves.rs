//! Iterative deepening at the root: the moves still worth playing, as the horizon moves out.

use super::{
    playouts,
    prover::Prover,
    score::{self, ANY_WIN, DRAW, outlasting, win_in},
};
use crate::{
    Analysis,
    budget::{Budget, Spent},
    random::shuffle,
};
use fastrand::Rng;
use noughts_rules::{Point, Position, Value};

pub struct RootMoves<'a> {
    position: &'a Position,
    /// There is always at least one move. None of them wins or loses within `plies`.
    moves: Vec<Point>,
    plies: u16,
}

impl<'a> RootMoves<'a> {
    /// The legal moves not `excluded`, in a random order so that games vary; `None` if there are
    /// none.
    pub fn new(position: &'a Position, excluded: &[Point], rng: &mut Rng) -> Option<Self> {
        let mut moves: Vec<_> =
            position.legal_moves().filter(|point| !excluded.contains(point)).collect();
        shuffle(&mut moves, rng);
        (!moves.is_empty()).then_some(Self { position, moves, plies: 0 })
    }

    /// The quickest win or slowest loss, if there is one within `most_plies` and the budget.
    pub fn deepen(
        &mut self,
        prover: &mut Prover,
        most_plies: u16,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        while self.plies < most_plies {
            if let Some(decided) = self.look_one_further(prover, budget).ok()? {
                return Some(decided);
            }
        }
        None
    }

    fn look_one_further(
        &mut self,
        prover: &mut Prover,
        budget: &mut Budget,
    ) -> Result<Option<Analysis>, Spent> {
        let (position, plies) = (self.position, self.plies + 1);
        let win = prover.first_reaching(position, &self.moves, win_in(position, plies), budget)?;
        if let Some((point, _)) = win {
            return Ok(Some(Analysis::proved(point, Value::Win, Some(plies))));
        }
        let target = outlasting(position, plies);
        for index in (0..self.moves.len()).rev() {
            let point = self.moves[index];
            if prover.bound_of_move(position, point, target, budget)? < target {
                if self.moves.len() == 1 {
                    return Ok(Some(Analysis::proved(point, Value::Loss, Some(plies))));
                }
                self.moves.remove(index);
            }
        }
        self.plies = plies;
        Ok(None)
    }

    /// The value with no horizon, and the first move that keeps it. It may not be the quickest win.
    pub fn solve(&self, prover: &mut Prover, budget: &mut Budget) -> Result<Analysis, Spent> {
        let position = self.position;
        if let Some((point, least)) =
            prover.first_reaching(position, &self.moves, ANY_WIN, budget)?
        {
            return Ok(Analysis::proved(point, Value::Win, Some(score::plies(position, least))));
        }
        Ok(match prover.first_reaching(position, &self.moves, DRAW, budget)? {
            Some((point, _)) => Analysis::proved(point, Value::Draw, None),
            None => Analysis::proved(self.first(), Value::Loss, None),
        })
    }

    /// Puts the moves in order of their results in random games, and guesses the first.
    pub fn guess(&mut self, rng: &mut Rng, budget: &mut Budget) -> Analysis {
        let estimate = playouts::rank(self.position, &mut self.moves, rng, budget);
        Analysis { estimate, ..Analysis::unproved(self.first()) }
    }

    /// The moves that are not yet known to lose.
    pub fn left(&self) -> &[Point] {
        &self.moves
    }

    pub fn first(&self) -> Point {
        self.moves[0]
    }
}
