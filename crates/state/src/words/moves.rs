//! What the rules ask of the next move, and why they refused one.

use super::{Text, names, places, say};
use crate::board::{BoardView, has_coordinates};
use noughts_rules::{Foul, MoveError, Outcome, Player, Point, Position, Variant};

pub fn refusal(board: &BoardView, point: Point, cause: MoveError) -> Text {
    match cause {
        MoveError::Forbidden(_, foul) => {
            say!("forbidden", side = names::side(Player::X, board.stones), foul = self::foul(foul))
        }
        MoveError::ColumnFull(_) => say!("column-full"),
        MoveError::WrongBoard(_) => say!("wrong-board"),
        MoveError::ClosedBoard(_) => say!("closed-board"),
        _ if board.game.position().next_to_go() == Some(point) => say!("taken-fading"),
        _ if board.stones => say!("taken-point"),
        _ => say!("taken"),
    }
}

pub fn foul(foul: Foul) -> Text {
    match foul {
        Foul::Overline => say!("foul-overline"),
        Foul::DoubleFour => say!("foul-double-four"),
        Foul::DoubleThree => say!("foul-double-three"),
    }
}

pub fn aimed(position: &Position, point: Point) -> Text {
    match position.after(point).map(|next| lit_boards(&next)).as_deref() {
        Some([_]) => say!("aimed-sends"),
        Some([_, _, ..]) => say!("aimed-frees"),
        _ if has_coordinates(position.ruleset()) => {
            say!("aimed", cell = point)
        }
        _ => say!("aimed-here"),
    }
}

fn reminder(board: &BoardView) -> Option<Text> {
    let position = board.game.position();
    match lit_boards(position)[..] {
        _ if position.leaving(0).is_some() => Some(say!("faded-goes")),
        _ if position.leaving(1).is_some() => Some(say!("faded-goes-later")),
        _ if !board.takes_moves => None,
        [] if position.forbidden().is_empty() => None,
        [] => Some(say!("forbidden-shown", side = names::side(Player::X, board.stones))),
        [_] => Some(say!("play-lit-board")),
        _ => Some(say!("play-any-board")),
    }
}

/// A remark, after whatever the rules have to say about the next move or about the end.
pub fn with_rules(board: &BoardView, remark: Option<Text>) -> Text {
    Text::joined(ending(board).or_else(|| reminder(board)).into_iter().chain(remark))
}

/// A headline for a board at which nobody is seated.
pub fn standing(board: &BoardView) -> Text {
    let position = board.game.position();
    match position.outcome() {
        None => say!("side-to-play", side = names::side(position.to_play(), board.stones)),
        Some(Outcome::Won(winner)) => say!("side-wins", side = names::side(winner, board.stones)),
        Some(Outcome::Draw) => say!("draw"),
    }
}

/// For screen readers: the last move, or who starts.
pub fn last_move(board: &BoardView) -> Text {
    let (game, side) = (&board.game, |side| names::side(side, board.stones));
    let to_play = game.position().to_play();
    match game.moves().last() {
        Some(&last) => say!(
            "spoken-move",
            side = side(to_play.other()),
            cell = places::cell(game.ruleset(), last)
        ),
        None if game.setup().is_default() => say!("spoken-empty", side = side(to_play)),
        None => say!("side-to-play", side = side(to_play)),
    }
}

/// For screen readers: an event, what else the last move changed, and what is now faded or lit.
pub fn spoken(board: &BoardView, event: Text) -> Text {
    let (game, position) = (&board.game, board.game.position());
    let gone =
        game.moves().len().checked_sub(1).and_then(|moves| game.at(moves).position().leaving(0));
    let mut boards = position.small_boards().into_iter();
    let played_in = game.moves().last().and_then(|&last| boards.find(|board| board.contains(last)));
    let sentences = [
        gone.map(|point| say!("spoken-gone", cell = point)),
        played_in.and_then(|board| board.outcome).map(|outcome| match outcome {
            Outcome::Won(side) => say!("spoken-board-won", side = names::side(side, false)),
            Outcome::Draw => say!("spoken-board-full"),
        }),
        position.next_to_go().map(|point| say!("spoken-fading", cell = point)),
        match lit_boards(position)[..] {
            [centre] => Some(say!("spoken-board", board = places::small_board(centre))),
            _ => None,
        },
    ];
    Text::joined([event].into_iter().chain(sentences.into_iter().flatten()))
}

/// Why the game is over, where the board does not make that plain.
pub fn ending(board: &BoardView) -> Option<Text> {
    let game = &board.game;
    match game.position().outcome()? {
        Outcome::Won(winner) if game.is_lost_by_line() => Some(say!(
            "lost-by-line",
            side = names::side(winner.other(), board.stones),
            length = game.ruleset().length(),
        )),
        Outcome::Draw if game.ruleset().variant() == Variant::Vanishing => {
            Some(say!("drawn-by-length", moves = game.moves().len()))
        }
        Outcome::Draw if !game.position().small_boards().is_empty() => {
            Some(say!("drawn-by-boards"))
        }
        _ => None,
    }
}

/// By their centres.
fn lit_boards(position: &Position) -> Vec<Point> {
    let boards = position.small_boards().into_iter();
    boards.filter(|board| board.is_lit).map(|board| board.centre).collect()
}
