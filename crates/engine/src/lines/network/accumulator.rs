//! The board as one player's network sees it. It catches up with the search only when it is
//! asked, since many positions are never evaluated.

use super::{
    Network,
    features::Features,
    layout::{Row, WIDTH, add_scaled},
    windows::{self, Kind, Window},
};
use crate::{
    bits::bits,
    lines::{
        board::Board,
        cells::{CELLS, Cell, STEPS},
    },
};
use noughts_rules::Player;

/// These steps lead from a cell to each of the cells in its four windows.
const OFFSETS: [isize; 32] = {
    let (distances, mut offsets, mut index) = ([-4, -3, -2, -1, 1, 2, 3, 4], [0; 32], 0);
    while index < 32 {
        offsets[index] = STEPS[index / 8] * distances[index % 8];
        index += 1;
    }
    offsets
};

/// What a cell sees in each direction.
#[derive(Clone, Copy, Default)]
struct CellWindows {
    windows: [Window; 4],
    kinds: [Kind; 4],
}

/// One window of one cell, as it was before a move.
#[derive(Clone, Copy)]
struct Change {
    cell: u16,
    direction: u16,
    window: Window,
    kind: Kind,
}

struct Step {
    cell: Cell,
    /// How many changes there were before the move, and the total.
    changes: usize,
    total: Row,
}

pub struct Accumulator {
    /// Only the free cells are kept up to date.
    cells: Box<[CellWindows; CELLS]>,
    /// The sum of the free cells' features: whole numbers, but too large for `Features`.
    total: Row,
    /// The bits of the first move's mark, and of the reply's.
    marks: [Window; 2],
    steps: Vec<Step>,
    changes: Vec<Change>,
}

impl Accumulator {
    pub fn new(network: &Network, board: &Board, viewer: Player) -> Self {
        let mut cells = Box::new([CellWindows::default(); CELLS]);
        let mut total = [0.0; WIDTH];
        for cell in board.free().iter() {
            let windows = windows::around(board, cell, viewer);
            cells[cell] =
                CellWindows { windows, kinds: windows.map(|window| network.kinds.of(window)) };
            let features = network.signal(cells[cell].kinds).activated();
            add_scaled(&mut total, &features.to_floats(), 1.0);
        }
        let marks = if board.to_play() == viewer { [1, 2] } else { [2, 1] };
        Self { cells, total, marks, steps: Vec::new(), changes: Vec::new() }
    }

    /// Goes to the position that these moves make of the one that `new` saw.
    pub fn follow(&mut self, network: &Network, moves: &[Cell]) {
        let shared =
            self.steps.iter().zip(moves).take_while(|(step, cell)| step.cell == **cell).count();
        if let Some(&Step { changes, total, .. }) = self.steps.get(shared) {
            for Change { cell, direction, window, kind } in self.changes.drain(changes..).rev() {
                let seen = &mut self.cells[usize::from(cell) % CELLS];
                seen.windows[usize::from(direction) % 4] = window;
                seen.kinds[usize::from(direction) % 4] = kind;
            }
            self.steps.truncate(shared);
            self.total = total;
        }
        moves[shared..].iter().for_each(|&cell| self.play(network, cell));
    }

    #[inline]
    pub(super) fn total(&self) -> Row {
        self.total
    }

    #[inline]
    pub(super) fn kinds(&self, cell: Cell) -> [Kind; 4] {
        self.cells[cell % CELLS].kinds
    }

    /// Updates the windows first and then the features. Kept apart, each loop's reads from memory
    /// can overlap.
    fn play(&mut self, network: &Network, cell: Cell) {
        let (mark, start) = (self.marks[self.steps.len() % 2], self.changes.len());
        self.steps.push(Step { cell, changes: start, total: self.total });
        let CellWindows { windows, kinds } = self.cells[cell % CELLS];
        let all = windows.iter().rfold(0, |all, &window| all << 16 | u64::from(window));
        for bit in bits(!(all | all >> 1) & 0x5555_5555_5555_5555) {
            let (direction, other) = (bit / 16, cell.wrapping_add_signed(OFFSETS[bit / 2]));
            let seen = &mut self.cells[other % CELLS];
            let (window, kind) = (seen.windows[direction], seen.kinds[direction]);
            // From there, this cell lies as far the other way.
            let new = window | mark << (14 - bit % 16);
            (seen.windows[direction], seen.kinds[direction]) = (new, network.kinds.of(new));
            self.changes.push(Change {
                cell: other as u16,
                direction: direction as u16,
                window,
                kind,
            });
        }
        let mut gain = Features::default() - network.signal(kinds).activated();
        for change in &self.changes[start..] {
            let kinds = &self.cells[usize::from(change.cell) % CELLS].kinds;
            let [own, b, c, d] =
                [0, 1, 2, 3].map(|turn| kinds[usize::from(change.direction ^ turn) % 4]);
            let rest = network.row(b) + network.row(c) + network.row(d);
            gain = gain + (rest + network.row(own)).activated()
                - (rest + network.row(change.kind)).activated();
        }
        add_scaled(&mut self.total, &gain.to_floats(), 1.0);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random;
    use noughts_rules::Game;

    #[test]
    fn following_any_walk_matches_a_fresh_look_and_no_sum_overflows() {
        let (network, mut rng) = (Network::trained(), fastrand::Rng::with_seed(1));
        for text in ["9x9", "20x9", "15x15&moves=h8", "15x15&rule=renju&moves=a1o15", "20x20"] {
            let game: Game = format!("board={text}").parse().unwrap();
            let (mut board, mut moves) = (Board::of(game.position()).unwrap(), Vec::new());
            let mut accumulators =
                Player::BOTH.map(|viewer| (viewer, Accumulator::new(network, &board, viewer)));
            for _ in 0..600 {
                let free: Vec<_> = board.free().iter().collect();
                if let Some(cell) = random::pick(&free, &mut rng).filter(|_| rng.u8(..3) > 0) {
                    board.play(cell);
                    moves.push(cell);
                } else if moves.pop().is_some() {
                    board.undo();
                }
                let (viewer, accumulator) = &mut accumulators[rng.usize(..2)];
                accumulator.follow(network, &moves);
                let mut sums = [0.0; WIDTH];
                for cell in board.free().iter() {
                    assert_eq!(
                        accumulator.cells[cell].windows,
                        windows::around(&board, cell, *viewer)
                    );
                    let features = network.signal(accumulator.kinds(cell)).activated().to_floats();
                    add_scaled(&mut sums, &features, 1.0);
                }
                assert_eq!(accumulator.total, sums, "{text}");
            }
        }
    }
}
