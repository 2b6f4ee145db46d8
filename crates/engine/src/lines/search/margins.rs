//! The numbers that decide where the search looks hard and where it guesses. None affects a proof.
//!
//! Scores are in estimate points, bonuses in the points of move ordering, and depths in quarter plies.

use crate::score::{INFINITE, Score};

#[derive(Clone, Copy, Debug)]
pub struct Margins {
    /// Near the horizon, a position this far below alpha is given up: a base, and a part that
    /// grows with the square of the depth, in sixteenths.
    pub hopeless: Score,
    pub hopeless_growth: i32,
    /// A position this far above beta is taken as good enough: a base, and a part for each ply.
    pub ample: Score,
    pub ample_growth: i32,
    /// How many quiet moves are tried: a base, and sixteenths for each quarter ply.
    pub quiet_moves: i32,
    pub quiet_growth: i32,
    /// A move that promises this much less than the most promising is not tried: a base, and a
    /// part for each quarter ply.
    pub unlikely: i32,
    pub unlikely_growth: i32,
    /// The depth that making a three takes, and answering one.
    pub three_cost: i32,
    pub defence_cost: i32,
    /// How much shallower late moves are searched, and moves that promise far less than others.
    pub lateness: i32,
    pub shortfall: i32,
    /// The depth that is given back if such a move threatens something.
    pub forcing: i32,
    /// How much shallower a deep position is searched when the table has no move for it.
    pub unexplored: i32,
    /// Bonuses: for cut-offs elsewhere, for the last cut-off at this ply, and for being in line
    /// with one's own last move.
    pub history: i32,
    pub killer: i32,
    pub follow_up: i32,
    /// Each iteration first looks this far either side of the last one's score.
    pub window: Score,
    /// Whether the table also holds the positions where only fours were tried.
    pub keeps_leaves: bool,
}

impl Margins {
    /// For the levels below Best.
    pub const PLAIN: Self = Self {
        hopeless: 60,
        hopeless_growth: 48,
        ample: 0,
        ample_growth: 72,
        quiet_moves: 3,
        quiet_growth: 16,
        unlikely: INFINITE,
        unlikely_growth: 0,
        three_cost: 4,
        defence_cost: 2,
        lateness: 16,
        shortfall: 0,
        forcing: 2,
        unexplored: 2,
        history: 0,
        killer: 0,
        follow_up: 0,
        window: INFINITE,
        keeps_leaves: false,
    };

    /// Best's, on the boards that the network does not suit.
    pub const WITH_PATTERNS: Self = Self {
        hopeless: 36,
        hopeless_growth: 54,
        ample_growth: 8,
        quiet_moves: 0,
        quiet_growth: 10,
        lateness: 17,
        shortfall: 6,
        history: 107,
        killer: 56,
        follow_up: 70,
        window: 52,
        ..Self::PLAIN
    };

    /// From `scripts/bench tune`.
    pub const WITH_NETWORK: Self = Self {
        hopeless: 123,
        hopeless_growth: 79,
        ample: 38,
        ample_growth: 51,
        quiet_moves: 0,
        quiet_growth: 9,
        unlikely: 98,
        unlikely_growth: 9,
        three_cost: 3,
        defence_cost: 1,
        lateness: 19,
        shortfall: 36,
        forcing: 1,
        unexplored: 4,
        history: 72,
        killer: 30,
        follow_up: 0,
        window: 52,
        keeps_leaves: true,
    };
}
