//! What the coach asks of the engine, beyond a best move.

use super::{
    Analysis, Engine,
    board::Board,
    budget::Budget,
    rng_for,
    search::{Plan, search},
    solver::Game,
};
use crate::rules::{Point, Position, Value};

impl Engine {
    /// Best's analysis, but it opens in the centre, where Best in play varies its first move.
    pub(crate) fn advise(&mut self, position: &Position, budget: &mut Budget) -> Option<Analysis> {
        position.legal_moves().next()?;
        let centre = position.ruleset().centre();
        Some(self.strongest(position, centre, &mut rng_for(position, 0), budget))
    }

    /// The exact value of playing `point`, and the plies to the end of a win or loss, this one included.
    pub(crate) fn solve_move(
        &mut self,
        position: &Position,
        point: Point,
        budget: &mut Budget,
    ) -> Option<(Value, u16)> {
        let next = position.after(point)?;
        if let Some(outcome) = next.outcome() {
            return Some((outcome.value_for(position.to_play()), 1));
        }
        let game = Game::new(&next)?;
        Some(match self.solver.solve(&game, budget).ok()?.value? {
            Value::Draw => (Value::Draw, 0),
            value => (value.flipped(), self.solver.measure(&game, value, budget).ok()?.plies? + 1),
        })
    }

    /// The search's choice among the moves not `excluded`. A loss means that all of those lose.
    pub(crate) fn best_except(
        &mut self,
        position: &Position,
        excluded: &[Point],
        budget: &mut Budget,
    ) -> Option<Analysis> {
        search(
            &mut Board::new(position),
            &mut self.search,
            Plan { excluded, ..Plan::deepest(0) },
            budget,
        )
    }
}
