//! Positions from self-play, in the form that training reads fastest.

use noughts_engine::training::{
    Viewpoint, cell_of,
    grid::{Place, Recent, place_of},
    windows::{Kind, sights},
};
use noughts_lab::records::Record;

pub struct Sample {
    pub viewpoint: Viewpoint,
    /// The moves that the search may try come first.
    pub cells: Box<[Cell]>,
    pub moves: usize,
    pub recent: Recent,
    /// The search's choice among the moves. In a lost position it teaches nothing.
    pub chosen: Option<usize>,
    pub chance: f32,
}

pub struct Cell {
    place: u16,
    pub kinds: [Kind; 4],
}

impl Cell {
    pub fn place(&self) -> Place {
        self.place.into()
    }
}

pub fn of(game: &Record) -> Vec<Sample> {
    let mut samples = Vec::new();
    game.replay(|board, played, label| {
        let moves = board.forced_moves().unwrap_or(board.near());
        let moves: Vec<_> = moves.iter().map(place_of).collect();
        let (tried, rest): (Vec<_>, Vec<_>) = sights(board, board.to_play())
            .map(|(place, sight)| Cell { place: place as u16, kinds: sight.kinds })
            .partition(|cell| moves.binary_search(&cell.place()).is_ok());
        let chosen = moves.iter().position(|&place| place == place_of(cell_of(label.choice)));
        samples.push(Sample {
            viewpoint: Viewpoint::of(board.variant(), board.to_play()),
            cells: tried.into_iter().chain(rest).collect(),
            moves: moves.len(),
            recent: Recent::of(played),
            chosen: chosen.filter(|_| label.chance > 0.0),
            chance: label.chance,
        });
    });
    samples
}
