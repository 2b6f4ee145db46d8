//! The numbers that decide where the search looks hard and where it guesses. None affects a proof.
//!
//! Scores are in estimate points, bonuses in policy points, and depths in quarter plies.

use crate::score::{INFINITE, Score};

#[derive(Clone, Copy, Debug)]
pub struct Margins {
    /// Razoring: near the horizon, a position this far below alpha is searched only for fours.
    pub razoring: Score,
    /// That margin grows by this many sixteenths of the square of the depth.
    pub razoring_growth: i32,
    /// Reverse futility pruning: a position this far above beta is taken as good enough.
    pub futility: Score,
    /// That margin grows by this much for each ply of depth.
    pub futility_growth: i32,
    /// Both of those margins grow with the network's doubt. At 64 they are in proportion to it.
    pub doubt_scaling: i32,
    /// At the horizon, the search goes one move further if the estimate is closer to beta than this
    /// many sixty-fourths of what the doubt has over a calm position's.
    pub horizon_doubt: i32,
    /// This scales how much shallower a calm position is searched.
    pub calm_reduction: i32,
    /// An estimate is corrected by up to this much, for the errors found after the same move.
    pub correction: Score,
    /// Away from the root and from threats, a move whose rough policy is this far below the best is
    /// ranked only if all the others lose.
    pub shortlist: i32,
    /// That margin grows by this much for each quarter ply.
    pub shortlist_growth: i32,
    /// Move count pruning: only this many quiet moves are tried.
    pub move_count: i32,
    /// That count grows by this many sixteenths for each quarter ply.
    pub move_count_growth: i32,
    /// A move whose policy is this far below the best move's is not tried.
    pub policy_pruning: i32,
    /// That margin grows by this much for each quarter ply.
    pub policy_pruning_growth: i32,
    /// It is this much wider on the principal variation.
    pub principal_policy: i32,
    /// Making a four takes this much depth, and the forced reply none.
    pub four_cost: i32,
    /// Making a three takes this much depth.
    pub three_cost: i32,
    /// Answering a three takes this much depth.
    pub defence_cost: i32,
    /// This scales how much shallower the later moves of a node are searched.
    pub late_move_reduction: i32,
    /// This scales how much shallower a move is searched for its policy's gap to the best.
    pub policy_reduction: i32,
    /// A reduced move gets this much depth back if it threatens something.
    pub threat_extension: i32,
    /// Internal iterative reduction: a deep node loses this much depth if the table has no move.
    pub internal_reduction: i32,
    /// A move gets up to this bonus for the cut-offs that it has made elsewhere.
    pub history: i32,
    /// The move that made the last cut-off at this ply gets this bonus.
    pub killer: i32,
    /// The move that made the last cut-off in reply to the same move gets this bonus.
    pub counter_move: i32,
    /// A move in line with its player's last move gets this bonus.
    pub follow_up: i32,
    /// Each iteration first looks this far either side of the last one's score.
    pub aspiration_window: Score,
    /// Whether the table also holds the positions where only fours were tried.
    pub stores_leaves: bool,
}

impl Margins {
    /// Weak play uses these, so tuning never changes it.
    pub const PLAIN: Self = Self {
        razoring: 60,
        razoring_growth: 48,
        futility: 0,
        futility_growth: 72,
        doubt_scaling: 0,
        horizon_doubt: 0,
        calm_reduction: 0,
        correction: 0,
        shortlist: INFINITE,
        shortlist_growth: 0,
        move_count: 3,
        move_count_growth: 16,
        policy_pruning: INFINITE,
        policy_pruning_growth: 0,
        principal_policy: 0,
        four_cost: 4,
        three_cost: 4,
        defence_cost: 2,
        late_move_reduction: 16,
        policy_reduction: 0,
        threat_extension: 2,
        internal_reduction: 2,
        history: 0,
        killer: 0,
        counter_move: 0,
        follow_up: 0,
        aspiration_window: INFINITE,
        stores_leaves: false,
    };

    /// Best uses these on the boards that the network does not suit.
    pub const WITH_PATTERNS: Self = Self {
        razoring: 36,
        razoring_growth: 54,
        futility_growth: 8,
        move_count: 0,
        move_count_growth: 10,
        late_move_reduction: 17,
        policy_reduction: 6,
        history: 107,
        killer: 56,
        follow_up: 70,
        aspiration_window: 52,
        ..Self::PLAIN
    };

    /// Best uses these with the network. Most come from `scripts/bench tune`.
    pub const WITH_NETWORK: Self = Self {
        razoring: 125,
        razoring_growth: 94,
        futility: 29,
        futility_growth: 41,
        doubt_scaling: 30,
        horizon_doubt: 24,
        calm_reduction: 16,
        correction: 120,
        shortlist: 275,
        shortlist_growth: 11,
        move_count: 0,
        move_count_growth: 8,
        policy_pruning: 114,
        policy_pruning_growth: 9,
        principal_policy: 40,
        four_cost: 2,
        three_cost: 3,
        defence_cost: 2,
        late_move_reduction: 15,
        policy_reduction: 29,
        threat_extension: 0,
        internal_reduction: 0,
        history: 105,
        killer: 25,
        counter_move: 33,
        follow_up: 0,
        aspiration_window: 51,
        stores_leaves: true,
    };
}
