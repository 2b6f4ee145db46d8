//! An exact search for wins of up to four moves, in the line games and Renju, on any board.
//!
//! A mark can harm its owner under the exact rule and in Renju, so nobody ever passes here.

use super::{
    board::Board,
    cells::{Cell, CellSet, cell_of, point_of},
    ordering::{Queue, policy},
    patterns::Pattern,
    worth::Threat,
};
use crate::{
    budget::{Budget, Spent},
    short_wins::ShortWins,
};
use noughts_rules::{Point, Position};

struct LineWins(Board);

/// Returns `None` if the line board does not know this game.
pub fn start(position: &Position) -> Option<Box<dyn ShortWins>> {
    Some(Box::new(LineWins(Board::of(position)?)))
}

/// Asks `attack` for a win of each length in turn, so that the first found is the quickest.
pub(super) fn deepen(
    limit: usize,
    mut attack: impl FnMut(usize) -> Result<Option<Cell>, Spent>,
) -> Result<Option<(Point, usize)>, Spent> {
    for moves in 1..=limit {
        if let Some(cell) = attack(moves)? {
            return Ok(Some((point_of(cell), moves)));
        }
    }
    Ok(None)
}

impl ShortWins for LineWins {
    fn quickest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, usize)>, Spent> {
        deepen(limit, |moves| self.attack(moves, budget))
    }

    fn wins_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let cell = cell_of(point);
        Ok(self.makes_five(cell)
            || self.after(cell, |this| this.defence_fails(moves - 1, budget))?)
    }

    fn loses_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        let cell = cell_of(point);
        Ok(!self.makes_five(cell) && self.after(cell, |this| this.attack(moves, budget))?.is_some())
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
        for cell in self.ordered(self.0.replies()) {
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
        let builds = |&cell: &Cell| board.makes_at_least(cell, attacker, Pattern::Three);
        let candidates = match (board.find(attacker.other(), Threat::Five), moves) {
            (_, 0 | 1) => return Ok(None),
            (Some(block), _) => [block].into_iter().collect(),
            (None, 2) => board.fours_in_question(),
            // The next move must be a fork, and there is none yet.
            (None, 3) if !board.fouls_may_decide() => board.free().iter().filter(builds).collect(),
            (None, _) => board.free(),
        };
        if candidates.is_empty() {
            return Ok(None);
        }
        for cell in self.ordered(board.legal(candidates)) {
            if self.after(cell, |this| this.defence_fails(moves - 1, budget))? {
                return Ok(Some(cell));
            }
        }
        Ok(None)
    }

    fn defence_fails(&mut self, moves: usize, budget: &mut Budget) -> Result<bool, Spent> {
        let (board, defender) = (&self.0, self.0.to_play());
        let least_moves = if board.has(defender.other(), Threat::Five) { 1 } else { 2 };
        if moves < least_moves || board.has(defender, Threat::Five) || !board.has_move() {
            return Ok(false);
        }
        let mut holds = |this: &mut Self, cell| {
            this.after(cell, |this| this.attack(moves, budget)).map(|win| win.is_none())
        };
        let forced = board.forced_moves();
        // Most attacks threaten nothing, and any move shows that. A far one needs no ordering.
        let far = (board.free() - board.near()).iter().find(|&cell| !board.is_forbidden(cell));
        if let (None, Some(cell)) = (forced, far)
            && holds(self, cell)?
        {
            return Ok(false);
        }
        for cell in self.ordered(forced.unwrap_or_else(|| self.0.legal(self.0.free()))) {
            if holds(self, cell)? {
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn makes_five(&self, cell: Cell) -> bool {
        self.0.threat(cell, self.0.to_play()) == Threat::Five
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

#[cfg(test)]
mod tests {
    use super::*;
    use crate::general::GeneralWins;
    use fastrand::Rng;
    use noughts_rules::{Player, Ruleset, Variant};

    /// Scatters marks over part of the board, so that some free cells are far from them all.
    fn crowded_corner(to_play: Player, rng: &mut Rng) -> Position {
        let ruleset = Ruleset::new(9, 7, 5, Variant::Renju).unwrap();
        let mut points: Vec<Point> = ruleset.points().filter(|at| at.column() < 6).collect();
        rng.shuffle(&mut points);
        let marks: Vec<_> = points.into_iter().zip(Player::BOTH.repeat(9)).collect();
        Position::arranged(ruleset, &marks, to_play)
    }

    #[test]
    fn it_agrees_with_the_general_search_where_points_are_forbidden() {
        let (rng, budget) = (&mut Rng::with_seed(1), &mut Budget::work(u64::MAX));
        let is_quiet_with_fouls = |position: &Position| {
            let board = Board::of(position).unwrap();
            position.outcome().is_none()
                && !board.has(board.to_play(), Threat::Five)
                && !board.fours_in_question().is_empty()
        };
        let sides = Player::BOTH.into_iter().cycle();
        let positions = sides.map(|side| crowded_corner(side, rng)).filter(is_quiet_with_fouls);
        for position in positions.take(12) {
            let searches = [start(&position).unwrap(), Box::new(GeneralWins::new(&position))];
            let [ours, plain] =
                searches.map(|mut search| search.quickest(3, budget).unwrap().map(|win| win.1));
            assert_eq!(ours, plain, "{position:?}");
        }
    }
}
