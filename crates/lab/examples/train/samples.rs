//! Positions from self-play, in the form that training reads fastest.

use noughts_engine::training::{Kinds, Recent, around, cell_of};
use noughts_lab::records::Record;

pub struct Sample {
    /// The moves that the search may try come first. After them, like cells are merged.
    pub cells: Box<[Cell]>,
    pub moves: usize,
    /// The search's choice among those. In a lost position it teaches nothing.
    pub chosen: Option<usize>,
    pub chance: f32,
}

pub struct Cell {
    pub kinds: [u16; 4],
    pub count: u16,
    pub offsets: [u8; 2],
}

pub fn of(game: &Record) -> Vec<Sample> {
    let mut samples = Vec::new();
    game.replay(|board, played, label| {
        let kinds = |cell| {
            let windows = around(board, cell, board.to_play());
            let mut kinds = windows.map(|window| Kinds::all().of(window));
            kinds.sort_unstable();
            kinds
        };
        let recent = Recent::of(played);
        let moves = board.forced_moves().unwrap_or(board.near());
        let tried = moves.iter().map(|cell| Cell {
            kinds: kinds(cell),
            count: 1,
            offsets: recent.offsets(cell).map(|offset| offset as u8),
        });
        let mut rest: Vec<_> = (board.free() - moves).iter().map(kinds).collect();
        rest.sort_unstable();
        let merged = rest.chunk_by(PartialEq::eq).map(|like| Cell {
            kinds: like[0],
            count: like.len() as u16,
            offsets: [0; 2],
        });
        let chosen = moves.iter().position(|cell| cell == cell_of(label.choice));
        samples.push(Sample {
            cells: tried.chain(merged).collect(),
            moves: moves.iter().count(),
            chosen: chosen.filter(|_| label.chance > 0.0),
            chance: label.chance,
        });
    });
    samples
}
