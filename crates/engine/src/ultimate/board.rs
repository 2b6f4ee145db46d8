//! A position that is quick to copy and to play on.

use super::grid::{self, ALL, Code, GRIDS, Grid, LINES, Places, members};
use crate::bits::mix;
use noughts_rules::{Player, Point, Position};

/// One of the nine small boards, and a place on it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub board: u8,
    pub place: u8,
}

impl Move {
    #[inline]
    fn new(board: usize, place: usize) -> Self {
        Self { board: board as u8, place: place as u8 }
    }
}

/// Pairs are for X and O.
#[derive(Clone, Copy)]
pub struct Board {
    grids: &'static [Grid],
    pub codes: [Code; 9],
    /// The boards that are neither won nor full.
    pub open: Places,
    /// The boards where the next mark may go.
    pub allowed: Places,
    pub won: [Places; 2],
    /// The boards that one more mark would win.
    pub threatened: [Places; 2],
    /// 0 if X is to play, and 1 if O is.
    pub side: usize,
}

impl Board {
    pub fn new(codes: [Code; 9], side: usize, allowed: Places) -> Self {
        let mut new = Self {
            grids: &GRIDS,
            codes,
            open: ALL,
            allowed,
            won: [0; 2],
            threatened: [0; 2],
            side,
        };
        (0..9).for_each(|board| new.update(board));
        new
    }

    #[inline]
    pub fn grid(&self, board: usize) -> &Grid {
        &self.grids[usize::from(self.codes[board])]
    }

    /// The legal moves, if nobody has won.
    #[inline]
    pub fn moves(&self) -> impl Iterator<Item = Move> {
        members(self.allowed).flat_map(|board| {
            members(self.grid(board).free).map(move |place| Move::new(board, place))
        })
    }

    /// Whether the side to move can win the game at once.
    #[inline]
    pub fn can_win(&self) -> bool {
        self.deciding_boards() != 0
    }

    pub fn is_winning(&self, step: Move) -> bool {
        self.deciding_boards() >> step.board & 1 != 0
            && self.grid(step.board.into()).winning[self.side] >> step.place & 1 != 0
    }

    /// The position after a move that does not win the game.
    #[inline]
    pub fn after(&self, step: Move) -> Self {
        let mut next = *self;
        next.codes[usize::from(step.board)] += grid::digit(step.place.into(), self.side);
        next.update(step.board.into());
        let named = next.open & 1 << step.place;
        next.allowed = if named == 0 { next.open } else { named };
        next.side ^= 1;
        next
    }

    /// The free cells of the open boards. The game cannot last more plies than this.
    pub fn free_cells(&self) -> u8 {
        members(self.open).map(|board| self.grid(board).free.count_ones() as u8).sum()
    }

    /// The fewest marks with which `side` could win if unopposed; over 81 if it has no line left.
    pub fn marks_needed(&self, side: usize) -> u8 {
        let needed: [u8; 9] = std::array::from_fn(|board| self.grid(board).needed[side]);
        LINES.iter().fold(u8::MAX, |least, &[a, b, c]| least.min(needed[a] + needed[b] + needed[c]))
    }

    #[inline]
    pub fn key(&self) -> u64 {
        let pack = |codes: &[Code]| codes.iter().fold(0, |all, &code| all << 16 | u64::from(code));
        let rest = pack(&[self.codes[8], self.allowed, self.side as u16, 1]);
        mix(mix(mix(rest) ^ pack(&self.codes[..4])) ^ pack(&self.codes[4..8]))
    }

    #[inline]
    fn deciding_boards(&self) -> Places {
        grid::completions(self.won[self.side]) & self.threatened[self.side] & self.allowed
    }

    #[inline]
    fn update(&mut self, board: usize) {
        let (grid, bit) = (*self.grid(board), 1 << board);
        for side in 0..2 {
            self.threatened[side] =
                self.threatened[side] & !bit | Places::from(grid.winning[side] != 0) << board;
        }
        if grid.free == 0 {
            self.open &= !bit;
            if let Some(winner) = grid.needed.iter().position(|&marks| marks == 0) {
                self.won[winner] |= bit;
                self.codes[board] = grid::won_code(winner);
            }
        }
    }
}

pub fn board_of(position: &Position) -> Board {
    let side_of = |player| usize::from(player == Player::O);
    let mut codes = [0; 9];
    for point in position.ruleset().points() {
        if let Some(player) = position.mark(point) {
            let Move { board, place } = move_at(point);
            codes[usize::from(board)] += grid::digit(place.into(), side_of(player));
        }
    }
    let allowed =
        position.legal_moves().fold(0, |boards, point| boards | 1 << move_at(point).board);
    Board::new(codes, side_of(position.to_play()), allowed)
}

pub fn move_at(point: Point) -> Move {
    let (column, row) = (point.column(), point.row());
    Move { board: row / 3 * 3 + column / 3, place: row % 3 * 3 + column % 3 }
}

pub fn point_of(Move { board, place }: Move) -> Point {
    Point::new(board % 3 * 3 + place % 3, board / 3 * 3 + place / 3)
}
