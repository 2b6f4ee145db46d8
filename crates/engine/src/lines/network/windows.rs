//! The network's input: the four cells on each side of a cell, along one line.

use super::{
    Viewpoint,
    grid::{Place, REACH, place_of},
    layout,
};
use crate::lines::{
    board::Board,
    cells::{STRIDE, mark_bits, unordered_pair},
    patterns::Patterns,
};
use fnv::FnvHashMap;
use noughts_rules::{Player, Variant};
use std::sync::LazyLock;

/// A window holds eight cells of two bits, each of which is a `Content`.
pub type Window = u16;

/// A kind stands for a window together with the content of the cell in its middle.
pub type Kind = u16;

/// What a place holds, as the viewer sees it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Content {
    Free,
    Own,
    Other,
    Border,
}

/// The kinds with one content in the middle are fewer than this, and begin at a multiple of it.
const KINDS_A_CONTENT: Kind = 2048;
/// This is room for every kind. It is a power of two, so that `kind % KINDS` spares a bounds check.
pub const KINDS: usize = 4 * KINDS_A_CONTENT as usize;

/// What a cell sees in each direction.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sight {
    pub windows: [Window; 4],
    pub kinds: [Kind; 4],
}

impl Sight {
    /// The rows of these kinds are zero, so the border adds nothing to any sum.
    pub const BORDER: Self =
        Self { windows: [0; 4], kinds: [Content::Border as Kind * KINDS_A_CONTENT; 4] };

    /// Puts a mark in the cell, which was free.
    #[inline]
    pub fn fill(&mut self, mark: Content) {
        self.kinds = self.kinds.map(|kind| kind + mark as Kind * KINDS_A_CONTENT);
    }
}

/// Lists what each cell of the board sees.
pub fn sights(board: &Board, viewer: Player) -> impl Iterator<Item = (Place, Sight)> {
    let kinds = Kinds::all();
    (0..STRIDE * STRIDE).filter_map(move |cell| {
        let content = match board.bits_at(cell % STRIDE, cell / STRIDE) {
            0 => Content::Free,
            bits if bits == mark_bits(viewer) => Content::Own,
            bits if bits == mark_bits(viewer.other()) => Content::Other,
            _ => return None,
        };
        let windows = board.lines_through(cell).map(|(line, along)| {
            let nine = line.rotate_right(2 * (along + 32 - REACH) as u32);
            let window = (nine & 0xff | nine >> 2 & 0xff00) as Window;
            if viewer == Player::X { window } else { swap_sides(window) }
        });
        let kinds = windows.map(|window| kinds.of(window, content as Kind));
        Some((place_of(cell), Sight { windows, kinds }))
    })
}

/// Returns the number of the content in the middle of a window of this kind.
#[inline]
pub fn content_of(kind: Kind) -> Kind {
    kind / KINDS_A_CONTENT % 4
}

pub(super) fn swap_sides(window: Window) -> Window {
    const LOW_BITS: Window = 0x5555;
    (window & LOW_BITS) << 1 | window >> 1 & LOW_BITS
}

/// Lays a window out as a line of `patterns`, with a free cell in its middle.
pub(super) fn line_of(window: Window) -> u64 {
    u64::from(window & 0xff) | u64::from(window & 0xff00) << 2
}

/// Windows are of one kind when they are mirror images, or differ only where neither player can
/// reach.
pub struct Kinds {
    by_window: Box<[Kind; 1 << 16]>,
    /// For each kind: one such window, and the numbers of the viewer's marks and the opponent's.
    examples: Vec<(Window, [usize; 2])>,
}

impl Kinds {
    pub fn all() -> &'static Self {
        static ALL: LazyLock<Kinds> = LazyLock::new(Kinds::new);
        &ALL
    }

    fn new() -> Self {
        let patterns = Patterns::of(Variant::Free, REACH + 1);
        let (mut seen, mut examples) = (FnvHashMap::default(), Vec::new());
        let kind = |window: Window| {
            let sides = patterns.sides_at(line_of(window), REACH);
            let [own, other] =
                [sides.x, sides.o].map(|[low, high]| unordered_pair(low - 1, high - 1));
            *seen.entry((own << 16 | other) as u32).or_insert_with(|| {
                examples.push((window, [own, other]));
                examples.len() as Kind - 1
            })
        };
        let by_window: Box<[Kind]> = (0..=Window::MAX).map(kind).collect();
        assert!(examples.len() <= KINDS_A_CONTENT.into());
        Self { by_window: by_window.try_into().expect("a kind for each window"), examples }
    }

    #[inline]
    pub fn of(&self, window: Window, content: Kind) -> Kind {
        content * KINDS_A_CONTENT + self.by_window[usize::from(window)]
    }

    /// Lists each kind, with the rows of `layout` that add up to its own.
    pub fn parts(&self, viewpoint: Viewpoint) -> Vec<(Kind, Vec<usize>)> {
        let of_kind = |&(window, marks): &(Window, [usize; 2])| {
            let patterns = viewpoint.patterns(window);
            [Content::Free, Content::Own, Content::Other].map(|content| {
                let rows = layout::window_rows(viewpoint, content, patterns, marks);
                (self.of(window, content as Kind), rows)
            })
        };
        self.examples.iter().flat_map(of_kind).collect()
    }
}
