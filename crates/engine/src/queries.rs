//! What the coach asks of the engine, beyond a best move.

use super::{Analysis, Budget, Engine, lines::LinePosition, rng_for};
use noughts_rules::{Point, Position, Value};

impl Engine {
    /// Best's analysis, but it opens a line game in the centre, where Best in play varies its first move.
    pub(crate) fn advise(&mut self, position: &Position, budget: &mut Budget) -> Option<Analysis> {
        position.legal_moves().next()?;
        let (centre, rng) = (position.ruleset().centre(), &mut rng_for(position, 0));
        match LinePosition::new(position) {
            Some(position) => Some(self.lines().strongest(position, centre, rng, budget)),
            None => self.searched(position, &[], rng, budget),
        }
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
        let (value, plies) = match LinePosition::new(&next) {
            Some(next) => self.lines().solve(next, budget)?,
            None => self.searcher(next.ruleset()).solve(&next, budget)?,
        };
        Some((value.flipped(), if value == Value::Draw { 0 } else { plies + 1 }))
    }

    /// Whether [`Self::best_except`] applies. The line search needs a mark to play near.
    pub(crate) fn has_runner_up(position: &Position) -> bool {
        !position.is_empty() || LinePosition::new(position).is_none()
    }

    /// The search's choice among the moves not `excluded`. A loss means that all of those lose.
    pub(crate) fn best_except(
        &mut self,
        position: &Position,
        excluded: &[Point],
        budget: &mut Budget,
    ) -> Option<Analysis> {
        match LinePosition::new(position) {
            Some(position) => self.lines().best_except(position, excluded, budget),
            None => self.searched(position, excluded, &mut rng_for(position, 0), budget),
        }
    }
}
