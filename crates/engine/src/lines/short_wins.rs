//! An exact search for wins of up to four moves, on a board of any size.
//!
//! It assumes that an extra mark never harms its owner, so no line may be able to grow too long.

use super::{
    LinePosition,
    board::Board,
    budget::{Budget, Spent},
    cells::{Cell, CellSet, cell_of, point_of},
    ordering::{Queue, promise},
    patterns::Pattern,
    worth::Threat,
};
use noughts_rules::{Point, Rule};

pub struct ShortWins(Board);

impl ShortWins {
    /// `None` where the exact rule can spoil a line, or once the game is over.
    pub fn new(position: LinePosition) -> Option<Self> {
        let ruleset = position.ruleset();
        let lines_can_overrun = ruleset.length() < ruleset.width().max(ruleset.height());
        let marks_can_harm = ruleset.rule() == Rule::Exact && lines_can_overrun;
        (!marks_can_harm && position.outcome().is_none()).then(|| Self(Board::new(position)))
    }

    /// The first move and the length of the quickest win within `limit` moves, for the side to move.
    pub fn quickest(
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

    /// Whether this first move wins within `moves` moves. It must not win on the spot.
    pub fn wins_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        self.after(cell_of(point), |this| this.defence_fails(moves - 1, budget))
    }

    /// The reply that lasts longest against `limit` more attacking moves, and whether it outlasts them.
    pub fn toughest(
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
        Queue::new(cells, |cell| promise(&self.0, cell))
    }

    fn after<T>(&mut self, cell: Cell, look: impl FnOnce(&mut Self) -> T) -> T {
        self.0.play(cell);
        let result = look(self);
        self.0.undo();
        result
    }
}
