//! Makes the board's view from the state.

use noughts_protocol::{Candidate, Values};
use noughts_rules::Point;
pub use noughts_state::board::{BoardView, CellLook, Ending, Label, has_coordinates, is_small};
use noughts_state::{Notice, State};

pub fn board_view(state: &State) -> BoardView {
    let mut board = BoardView::new(state.game(), state.shows_stones());
    board.takes_moves = state.can_play();
    board.has_rulers |= state.study().is_some();
    if state.study().is_some() || (state.settings.numbers && state.shows_stones()) {
        board.number_moves();
    }
    if let Some(order) = state.digit_keys().filter(|_| state.can_play()) {
        board.show_keys(order);
    }
    match state.notice {
        Some(Notice::Refused(point, _)) => board.change(point, |look| look.refused = true),
        Some(Notice::Aimed(point)) => {
            board.aimed = Some(point);
            board.change(point, |look| look.aimed = true);
        }
        _ => {}
    }
    if let Some(hint) = state.hint() {
        board.change(hint.cell, |look| look.hint = true);
        hint.about.iter().for_each(|&point| board.change(point, |look| look.about = true));
    }
    if let Some(reviewing) = state.reviewing() {
        if let Some(point) = reviewing.mistake() {
            board.change(point, |look| look.mistake = true);
        }
        if let Some(point) = reviewing.better() {
            board.change(point, |look| look.better = true);
        }
    }
    for (point, label) in labels(state) {
        board.change(point, |look| look.label = Some(label));
    }
    board
}

fn labels(state: &State) -> Vec<(Point, Label)> {
    if state.study().is_some() {
        let candidates = state.thinking.candidates.iter().enumerate();
        let label = |(rank, found): (usize, &Candidate)| {
            Some((*found.line.first()?, Label::Candidate(rank, found.judgement.value)))
        };
        return candidates.filter_map(label).collect();
    }
    let has_room = is_small(state.game().ruleset());
    match state.values.as_ref().filter(|_| state.shows_values()) {
        Some(Values::Solved(cells)) => cells
            .iter()
            .map(|&(point, (value, moves))| (point, Label::Proved { value, moves, has_room }))
            .collect(),
        Some(Values::Estimated(cells)) => {
            let proved = |value| Label::Proved { value, moves: 0, has_room: false };
            let ranked = cells.iter().zip(1..);
            ranked
                .map(|(&(point, value), rank)| (point, value.map_or(Label::Guess(rank), proved)))
                .collect()
        }
        None => Vec::new(),
    }
}
