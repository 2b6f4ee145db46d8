//! An exact search for wins of up to four moves, on a board of any size.
//!
//! It assumes that an extra mark never harms its owner, so no line may be able to grow too long.

use super::{
    LinePosition,
    board::Board,
    budget::{Budget, Spent},
    cells::{Cell, CellSet, cell_of, point_of},
    ordering::{Queue, policy},
    patterns::Pattern,
    worth::Threat,
};
use crate::{general::GeneralWins, short_wins::ShortWins};
use noughts_rules::{Point, Position, Rule};

/// On a larger board, a line game has too many moves for the general search to be worth its time.
pub const MOST_CELLS_FOR_GENERAL: usize = 36;

struct LineWins(Board);

/// Starts this search, or else the general one where the exact rule can spoil a line.
pub fn start(position: &Position) -> Option<Box<dyn ShortWins>> {
    let ruleset = position.ruleset();
    let lines_can_overrun = ruleset.length() < ruleset.width().max(ruleset.height());
    let marks_can_harm = ruleset.rule() == Rule::Exact && lines_can_overrun;
    if !marks_can_harm {
        Some(Box::new(LineWins(Board::new(LinePosition::new(position)?))))
    } else if ruleset.area() <= MOST_CELLS_FOR_GENERAL {
        Some(Box::new(GeneralWins::new(position)))
    } else {
        None
    }
}

impl ShortWins for LineWins {
    fn quickest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, usize)>, Spent> {
        for moves in 1..=limit {
            if let Some(cell) = self.attack(moves, budget)? {
                return Ok(Some((point_of(cell), moves)));
            }
        }
        Ok(None)
    }

    fn wins_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.after(cell_of(point), |this| this.defence_fails(moves - 1, budget))
    }

    fn toughest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, bool)>, Spent> {
        if let Some(win) = self.0.find(self.0.to_play(), Threat::Five) {
            return Ok(Some((point_of(win), true)));
        }
        let mut longest = (0, None);
        let block = self.0.find(self.0.to_play().other(), Threat::Five);
        for cell in self.ordered(block.map_or(self.0.free(), |block| [block].into_iter().collect()))
        {
            match self.after(cell, |this| this.quickest(limit, budget))? {
                None => return Ok(Some((point_of(cell), true))),
                Some((_, moves)) if moves > longest.0 => {
                    longest = (moves, Some((point_of(cell), false)))
                }
                Some(_) => {}
            }
        }
        Ok(longest.1)
    }
}

impl LineWins {
    fn attack(&mut self, moves: usize, budget: &mut Budget) -> Result<Option<Cell>, Spent> {
        budget.spend()?;
        let (board, attacker) = (&self.0, self.0.to_play());
        if let Some((threat, _)) =
            board.winning_threat().filter(|&(_, plies)| usize::from(plies) < 2 * moves)
        {
            return Ok(board.find(attacker, threat));
        }
        let builds = |&cell: &Cell| {
            (0..4).any(|direction| {
                board.shape(cell, attacker) >> (4 * direction) & 15 >= Pattern::Three as u16
            })
        };
        let candidates = match (board.find(attacker.other(), Threat::Five), moves) {
            (_, 0 | 1) | (None, 2) => return Ok(None),
            (Some(block), _) => [block].into_iter().collect(),
            // The next move must be a fork, and there is none yet.
            (None, 3) => board.free().iter().filter(builds).collect(),
            (None, _) => board.free(),
        };
        for cell in self.ordered(candidates) {
            if self.after(cell, |this| this.defence_fails(moves - 1, budget))? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn defence_fails(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Spent> {
        if self.0.has(self.0.to_play(), Threat::Five) {
            return Ok(false);
        }
        self.0.pass();
        let threatened = self.attack(moves, budget);
        self.0.pass();
        if threatened?.is_none() {
            return Ok(false);
        }
        for cell in self.ordered(self.0.forced_moves().unwrap_or(self.0.free())) {
            if self.after(cell, |this| this.attack(moves, budget))?.is_none() {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn ordered(&self, cells: CellSet) -> Queue {
        Queue::new(cells, |cell| policy(&self.0, cell))
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.0.play(cell);
        let result = look(self);
        self.0.undo();
        result
    }
}
