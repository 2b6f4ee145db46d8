//! What each key means. Keys have the names that `KeyboardEvent.key` gives them.

use crate::{Action, Notice, State};
use noughts_rules::{Point, Ruleset, text::digit};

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
    let order = state.library().settings().keys.filter(|_| game.position().keypad().is_some());
    match digit(typed).zip(order) {
        Some((digit, order)) => {
            Some(game.position().cell_of_digit(order, digit as u8).map_or(reminder, Action::Move))
        }
        None => focused.map(|_| reminder),
    }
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
