//! The evaluation's numbers, fitted by logistic regression to games of the engine against itself.
//! `scripts/bench fit-ultimate` fits them again. The terms overlap, so the sign of one alone says little.

/// Pairs are for the side to move and its opponent.
#[derive(Clone, Debug)]
pub struct Weights {
    /// A side's hold on a small board grows with each open line where it has no mark, or one.
    pub open_line: [f32; 2],
    /// It also grows with one, two, or more places that would win the board.
    pub winning_places: [f32; 3],
    /// The hold that a drawn board has, against those of the two sides.
    pub drawn_board: f32,
    /// The rest are in points of score. This is for the chances of all eight big lines, summed.
    pub lines: [f32; 2],
    /// This is for the square root of that sum, since the first chances matter most.
    pub root_of_lines: [f32; 2],
    /// This is for a side's share of both sums.
    pub share_of_lines: f32,
    /// This is added to both sums before they are shared, so that tiny chances count for little.
    pub drawn_game: f32,
    /// These are for the chance of each small board on an edge, in a corner and in the centre.
    pub boards: [f32; 3],
    /// This is for each board that one mark would win, which the other side must avoid naming.
    pub threat: [f32; 2],
    /// This is for each such board that would win the game.
    pub deciding_threat: [f32; 2],
    /// This is for having the move. The weights from here on fade as a draw becomes certain.
    pub turn: f32,
    /// This is for a choice of boards.
    pub free_move: f32,
    /// This is for being able to win a board now.
    pub capture: f32,
    /// These are for having no, one or two moves that give away neither a board nor a choice of
    /// boards.
    pub few_safe_moves: [f32; 3],
}

pub const FITTED: Weights = Weights {
    open_line: [0.581, 1.403],
    winning_places: [4.255, 7.024, 7.849],
    drawn_board: 225.698,
    lines: [1481.0, 1522.0],
    root_of_lines: [-543.0, -791.0],
    share_of_lines: 369.0,
    drawn_game: 0.028,
    boards: [43.0, 71.0, 96.0],
    threat: [19.0, 13.0],
    deciding_threat: [18.0, 50.0],
    turn: -1.0,
    free_move: 267.0,
    capture: -19.0,
    few_safe_moves: [-98.0, -26.0, 6.0],
};
