//! What a move does to Ultimate's small boards.

use noughts_rules::{Outcome, Point, Position};

pub fn takes_a_board(position: &Position, point: Point) -> bool {
    let won = Some(Outcome::Won(position.to_play()));
    let boards = position.after(point).expect("a legal move").small_boards();
    boards.iter().any(|board| board.contains(point) && board.outcome == won)
}

/// Whether the opponent can take a board with their reply.
pub fn gives_a_board(position: &Position, point: Point) -> bool {
    let next = position.after(point).expect("a legal move");
    next.legal_moves().any(|reply| takes_a_board(&next, reply))
}

pub fn gives_a_free_choice(position: &Position, point: Point) -> bool {
    let boards = position.after(point).expect("a legal move").small_boards();
    boards.iter().filter(|board| board.is_lit).count() > 1
}
