//! A guess at a position's worth: each side's chance of each small board, multiplied along the
//! big lines. It uses only arithmetic that gives the same result on every machine.

use super::{
    board::Board,
    grid::{self, CODES, Code, GRIDS, LINES, Places},
    weights::Weights,
};

pub struct Evaluation {
    weights: Weights,
    /// For each code, the chances that X and O win such a board.
    chances: Vec<[f32; 2]>,
    /// The size of each set of places. Not every processor counts bits quickly.
    sizes: [u8; 512],
}

impl Evaluation {
    pub fn new(weights: Weights) -> Self {
        Self {
            chances: (0..CODES as Code).map(|code| chances(code, &weights)).collect(),
            sizes: std::array::from_fn(|places| places.count_ones() as u8),
            weights,
        }
    }

    /// Evaluates the position for the side to move, where 200 stands for odds of e to 1.
    #[inline]
    pub fn of(&self, board: &Board) -> f32 {
        let weights = &self.weights;
        let (us, them) = (board.side & 1, !board.side & 1);
        let chances = board.codes.map(|code| self.chances[usize::from(code)]);
        let lines = [0, 1].map(|side| {
            let line =
                |[a, b, c]: [usize; 3]| chances[a][side] * chances[b][side] * chances[c][side];
            LINES.into_iter().map(line).sum::<f32>()
        });
        let boards = [0, 1].map(|side| {
            let sum = |boards: [usize; 4]| boards.map(|at| chances[at][side]).iter().sum::<f32>();
            let [edge, corner, centre] = weights.boards;
            edge * sum([1, 3, 5, 7]) + corner * sum([0, 2, 6, 8]) + centre * chances[4][side]
        });
        let worth = |side: usize, role: usize| {
            let threats = board.threatened[side];
            let deciding = threats & grid::completions(board.won[side]);
            weights.lines[role] * lines[side]
                + weights.root_of_lines[role] * lines[side].sqrt()
                + weights.threat[role] * f32::from(self.size(threats))
                + weights.deciding_threat[role] * f32::from(self.size(deciding))
                + boards[side]
        };
        let both = lines[us] + lines[them];
        let shared =
            weights.share_of_lines * (lines[us] - lines[them]) + self.initiative(board) * both;
        worth(us, 0) - worth(them, 1) + shared / (both + weights.drawn_game)
    }

    /// What the move is worth, given where it may be made.
    #[inline]
    fn initiative(&self, board: &Board) -> f32 {
        let weights = &self.weights;
        let can_capture = board.threatened[board.side & 1] & board.allowed != 0;
        let choice = if self.size(board.allowed) == 1 {
            let free = board.grid(board.allowed.trailing_zeros() as usize).free;
            let safe = self.size(free & board.open & !board.threatened[!board.side & 1]);
            let [none, one, two] = weights.few_safe_moves;
            [none, one, two, 0.0][usize::from(safe.min(3))]
        } else {
            weights.free_move
        };
        weights.turn + choice + weights.capture * f32::from(u8::from(can_capture))
    }

    #[inline]
    fn size(&self, places: Places) -> u8 {
        self.sizes[usize::from(places & grid::ALL)]
    }
}

fn chances(code: Code, weights: &Weights) -> [f32; 2] {
    let grid = GRIDS[usize::from(code)];
    if grid.free == 0 {
        return grid.needed.map(|marks| f32::from(u8::from(marks == 0)));
    }
    let marks = grid::marks_of(code);
    let holds = [0, 1].map(|side| {
        let lines = grid::open_lines(marks, side).filter_map(|held| weights.open_line.get(held));
        let places = match grid.winning[side].count_ones() as usize {
            0 => 0.0,
            count => weights.winning_places[count.min(3) - 1],
        };
        let hold = lines.sum::<f32>() + places;
        hold * hold
    });
    holds.map(|hold| hold / (holds[0] + holds[1] + weights.drawn_board))
}
