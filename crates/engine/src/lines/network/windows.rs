//! The network's input: the four cells on each side of a free cell, along one line.

use super::layout::{EVERY_WINDOW, OTHER_MARKS, OWN_MARKS, PATTERNS};
use crate::lines::{
    board::Board,
    cells::{Cell, unordered_pair},
    patterns::{Pattern, Patterns},
};
use fnv::FnvHashMap;
use noughts_rules::Player;
use std::sync::LazyLock;

/// Eight cells of two bits: 0 free, 1 the viewer's mark, 2 the opponent's, 3 off the board.
pub type Window = u16;

pub type Kind = u16;

/// This is room for every kind. It is a power of two, so that `kind % KINDS` spares a bounds check.
pub const KINDS: usize = 2048;
const REACH: usize = 4;
/// The lower bit of each cell.
const LOW_BITS: Window = 0x5555;

/// A cell's window in each direction.
pub fn around(board: &Board, cell: Cell, viewer: Player) -> [Window; 4] {
    board.lines_through(cell).map(|(line, place)| {
        let nine = line.rotate_right(2 * (place + 32 - REACH) as u32);
        let window = (nine & 0xff | nine >> 2 & 0xff00) as Window;
        match viewer {
            Player::X => window,
            Player::O => (window & LOW_BITS) << 1 | window >> 1 & LOW_BITS,
        }
    })
}

/// Windows are of one kind when they are mirror images, or differ only where neither player can
/// reach.
pub struct Kinds {
    by_window: Box<[Kind; 1 << 16]>,
    parts: Vec<[usize; 4]>,
}

impl Kinds {
    pub fn all() -> &'static Self {
        static ALL: LazyLock<Kinds> = LazyLock::new(Kinds::new);
        &ALL
    }

    fn new() -> Self {
        let patterns = Patterns::free(REACH + 1);
        let (mut seen, mut parts) = (FnvHashMap::default(), Vec::new());
        let kind = |window: u64| {
            let line = window & 0xff | (window & 0xff00) << 2;
            let sides = patterns.sides_at(line, REACH);
            let [own, other] =
                [sides.x, sides.o].map(|[low, high]| unordered_pair(low - 1, high - 1));
            *seen.entry((own << 16 | other) as u32).or_insert_with(|| {
                let made = patterns.at(line, REACH);
                let pair = made.x as usize * Pattern::ALL.len() + made.o as usize;
                parts.push([EVERY_WINDOW, PATTERNS + pair, OWN_MARKS + own, OTHER_MARKS + other]);
                parts.len() as Kind - 1
            })
        };
        let by_window: Box<[Kind]> = (0..1 << 16).map(kind).collect();
        Self { by_window: by_window.try_into().expect("a kind for each window"), parts }
    }

    #[inline]
    pub fn of(&self, window: Window) -> Kind {
        self.by_window[usize::from(window)]
    }

    /// Lists, for each kind, the rows of `layout` that add up to its own.
    pub fn parts(&self) -> &[[usize; 4]] {
        &self.parts
    }
}
