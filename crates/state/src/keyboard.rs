//! What each key means. Keys have the names that `KeyboardEvent.key` gives them.

use crate::{Action, Dialog, Notice, State, words::Reading};
use noughts_rules::{KeyOrder, Point, Position, Ruleset, text::digit};

#[derive(Clone, Debug, PartialEq)]
pub enum KeyPress {
    Send(Action),
    /// Moves the keyboard's cursor to this cell.
    Focus(Point),
    /// From outside the board, the first arrow only shows where the cursor is.
    FocusCursor,
}

/// `focused` is the cell that has the focus, if one has.
pub fn meaning(state: &State, key: &str, focused: Option<Point>) -> Option<KeyPress> {
    if state.dialog().is_some() {
        return None;
    }
    if let Some(action) = action(state, key, focused) {
        return Some(KeyPress::Send(action));
    }
    let (direction, reach) = movement(key)?;
    let Some(from) = focused else { return (reach == 1).then_some(KeyPress::FocusCursor) };
    let path = (1..).map_while(|times| state.game().ruleset().step(from, direction, times));
    Some(KeyPress::Focus(path.take(reach).last().unwrap_or(from)))
}

fn action(state: &State, key: &str, focused: Option<Point>) -> Option<Action> {
    let (view, game) = (state.view(), state.game());
    if key == "Enter" || key == " " {
        return focused.map(Action::Move);
    }
    if let Some(command) = command(state, key, focused) {
        return Some(command);
    }
    if view.can_step() && focused.is_none() {
        return Some(Action::Step(match key {
            "ArrowLeft" => game.moves().len().saturating_sub(1),
            "ArrowRight" => game.moves().len() + 1,
            "Home" => 0,
            "End" => game.history().len(),
            _ => return None,
        }));
    }
    // A review or a finished puzzle takes no moves, so a reminder of the keys would mislead.
    let typed =
        key.parse::<char>().ok().filter(|_| view.board.takes_moves || state.is_playing())?;
    let reminder = Action::Notify(Notice::KeyReminder);
    match digit(typed).zip(state.library().settings().keys) {
        Some((digit, order)) => by_digit(state, digit as u8, order, view.board.takes_moves)
            .or(Some(reminder).filter(|_| focused.is_some() || game.position().keypad().is_some())),
        None => focused.map(|_| reminder),
    }
}

/// The letters, which work anywhere on the page unless single keys are turned off.
fn command(state: &State, key: &str, focused: Option<Point>) -> Option<Action> {
    if focused.is_none() && state.library().settings().keys.is_none() {
        return None;
    }
    let game = state.game();
    let cursor = focused
        .or_else(|| cursor_for_turn(state, None))
        .or(game.moves().last().copied())
        .unwrap_or(game.ruleset().centre());
    let read = |reading| Action::Notify(Notice::Read(reading));
    Some(match key.to_ascii_lowercase().as_str() {
        "l" => read(Reading::LastMove),
        "r" => read(Reading::Row(cursor)),
        "c" => read(Reading::Column(cursor)),
        "b" => read(Reading::SmallBoard(cursor)),
        "p" => read(Reading::Position),
        "h" => Action::Hint,
        "u" => Action::Undo,
        "?" | "؟" => Action::Show(Dialog::Keys),
        "escape" | "0" if state.feedback.keyed_board.is_some() => {
            Action::Notify(Notice::KeyedBoard(None))
        }
        _ => return None,
    })
}

/// On a free choice in Ultimate, one digit chooses the board and a second the square.
fn by_digit(state: &State, digit: u8, order: KeyOrder, takes_moves: bool) -> Option<Action> {
    let (position, keyed_board) = (state.game().position(), state.feedback.keyed_board);
    let keys = digits(position, order, keyed_board);
    if !keys.is_empty() {
        return keys.into_iter().find(|key| key.0 == digit).map(|key| Action::Move(key.1));
    }
    let place = |centre: Point| Point::new(centre.column() / 3, centre.row() / 3);
    let board = position
        .small_boards()
        .into_iter()
        .find(|board| order.digit(place(board.centre)) == digit)?;
    match board.is_lit {
        true => takes_moves.then_some(Action::Notify(Notice::KeyedBoard(Some(board.centre)))),
        // The rules refuse this, and say why.
        false => Some(Action::Move(board.centre)),
    }
}

/// Each digit that plays a cell just now, with that cell.
pub(crate) fn digits(
    position: &Position,
    order: KeyOrder,
    keyed_board: Option<Point>,
) -> Vec<(u8, Point)> {
    match keyed_board {
        Some(centre) => order.square(Point::new(centre.column() - 1, centre.row() - 1)),
        None => position.digits(order),
    }
}

/// In Ultimate, where the cursor should go if the next move cannot be made in the board that it is in.
pub fn cursor_for_turn(state: &State, focused: Option<Point>) -> Option<Point> {
    let position = state.game().position();
    let mut boards = position.small_boards();
    boards.retain(|board| {
        board.is_lit && state.feedback.keyed_board.is_none_or(|centre| centre == board.centre)
    });
    if focused.is_some_and(|point| boards.iter().any(|board| board.contains(point))) {
        return None;
    }
    let distance = |a: Point, b: Point| a.column().abs_diff(b.column()) + a.row().abs_diff(b.row());
    let from = focused.unwrap_or(position.ruleset().centre());
    let board = boards.into_iter().min_by_key(|board| distance(board.centre, from))?;
    position
        .legal_moves()
        .filter(|&point| board.contains(point))
        .min_by_key(|&point| distance(point, board.centre))
}

/// In Ultimate, the centre of the board that a first digit has chosen.
pub fn keyed_board(state: &State) -> Option<Point> {
    state.feedback.keyed_board
}

/// The direction that a key moves the cursor in, and how many cells it may go.
fn movement(key: &str) -> Option<((i32, i32), usize)> {
    Some(match key {
        "ArrowLeft" => ((-1, 0), 1),
        "ArrowRight" => ((1, 0), 1),
        "ArrowUp" => ((0, 1), 1),
        "ArrowDown" => ((0, -1), 1),
        "Home" => ((-1, 0), Ruleset::MAX_SIDE),
        "End" => ((1, 0), Ruleset::MAX_SIDE),
        "PageUp" => ((0, 1), Ruleset::MAX_SIDE),
        "PageDown" => ((0, -1), Ruleset::MAX_SIDE),
        _ => return None,
    })
}
