//! The habits of a player below Best. The searches never see a strength: they are handed a
//! [`Skill`].

use crate::{Analysis, Budget, oversights::Sight, random::happens, searcher};
use fastrand::Rng;
use noughts_rules::{Point, Position};

/// The limits of a player below Best. It ignores the clock, so a position and a seed always give
/// the same move.
///
/// Unless it sees a win, it thinks, or else looks ahead, or else plays by instinct. Chances are in
/// percent, and are drawn afresh for each move.
pub struct Skill {
    /// How well it sees a win of its own.
    pub wins: Sight,
    /// How well it sees, by instinct, that it is about to lose.
    pub dangers: Sight,
    /// The chance that it thinks, with Best's own search.
    pub thinks: u32,
    /// The chance that its thinking may use an opening book, and so is perfect on however few nodes.
    pub recalls: u32,
    /// The chance that it looks `depth` plies ahead, with a plainer search.
    pub looks: u32,
    pub depth: u16,
    /// Either search stops after this many nodes.
    pub nodes: u64,
    /// The chance that by instinct it plays beside any mark, with no line in mind.
    pub drifts: u32,
    pub lines: LineInstinct,
}

/// How instinct plays the line games and Renju. In other games it only follows its own plan.
pub struct LineInstinct {
    /// The chance of looking at the opponent's plans as well as its own.
    pub defends: u32,
    /// The chance of settling for each move in turn, from the most tempting down.
    pub settles: u32,
}

impl Skill {
    /// Chooses among the moves not `excluded` with Best's search, on this skill's nodes.
    pub fn think(
        &self,
        position: &Position,
        excluded: &[Point],
        rng: &mut Rng,
        budget: &mut Budget,
    ) -> Option<Analysis> {
        // The tables are fresh for each move, or earlier games would change the move.
        const TABLE_BYTES: usize = 2 << 20;
        let mut searcher = searcher::strongest(position.ruleset(), TABLE_BYTES);
        if !happens(rng, self.recalls) {
            searcher.close_book();
        }
        budget.with_own_limit(self.nodes, |work| searcher.best(position, excluded, rng, work))
    }
}
