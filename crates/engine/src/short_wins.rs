//! The exact search behind puzzles, which `Searcher::short_wins` starts.

use crate::budget::{Budget, Spent};
use noughts_rules::Point;

/// Answers questions about wins of a few moves from one position.
///
/// A win in so many moves comes by the winner's last move, or by the reply to it.
pub trait ShortWins {
    /// Finds the first move and the length of the quickest win within `limit` moves, for the side
    /// to move.
    fn quickest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, usize)>, Spent>;

    /// Whether this first move wins within `moves` moves.
    fn wins_with(&mut self, point: Point, moves: usize, budget: &mut Budget)
    -> Result<bool, Spent>;

    /// Whether this first move lets the opponent win within `moves` moves. With none, that is
    /// whether it loses by itself.
    fn loses_with(
        &mut self,
        point: Point,
        moves: usize,
        budget: &mut Budget,
    ) -> Result<bool, Spent>;

    /// Finds the reply that lasts longest against `limit` more attacking moves, and whether it
    /// outlasts them.
    fn toughest(
        &mut self,
        limit: usize,
        budget: &mut Budget,
    ) -> Result<Option<(Point, bool)>, Spent>;
}
