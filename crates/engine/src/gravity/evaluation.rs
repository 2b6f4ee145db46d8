//! A guess at a position's worth, where 200 stands for odds of e to 1.

use super::{
    grid::{Cells, Grid},
    position::{Board, Side},
};

/// A side gains this for each mark on each open line. Central marks lie on most lines.
const MARK_ON_LINE: i16 = 5;
const THREAT: i16 = 35;
/// It gains more for a threat on a row that falls to its owner as the board fills up.
const OWN_ROW: i16 = 70;
/// It gains more again if that row is odd: such a threat beats an even one in another column.
const OWN_ODD_ROW: i16 = 40;
/// Two threats, one on top of the other, win once their column is played.
const STACKED: i16 = 200;
const TURN: i16 = 15;

/// Evaluates the position for the side to move.
pub fn evaluate(grid: &Grid, board: &Board) -> i16 {
    let rows = board.movers_rows(grid);
    TURN + worth(grid, board, board.mover, board.other, rows)
        - worth(grid, board, board.other, board.mover, !rows)
}

fn worth(grid: &Grid, board: &Board, side: Side, opponent: Side, rows: Cells) -> i16 {
    let count = |cells: Cells| cells.count_ones() as i16;
    // A threat seldom counts above an opposing one that is on the opponent's own row, or directly
    // above any opposing one: the game tends to end there first.
    let hidden = grid.above(opponent.threats & !rows) | opponent.threats << 1;
    let threats = side.threats & !hidden;
    let lowest = threats & rows & !grid.above(threats & rows);
    MARK_ON_LINE * grid.marks_on_lines(side.marks, side.marks | board.free) as i16
        + THREAT * count(threats)
        + OWN_ROW * count(lowest)
        + OWN_ODD_ROW * count(lowest & !grid.even_rows)
        + STACKED * count(threats & threats >> 1)
}
