//! Turns key presses into actions and cursor moves.

use super::{
    board::cell_at,
    lesson::{self, Mode},
    store::Store,
};
use crate::browser;
use leptos::prelude::*;
use noughts::{
    Point, Ruleset,
    rules::KeyOrder,
    state::{Action, Notice, State},
};
use web_sys::KeyboardEvent;

pub fn handle(store: Store, event: &KeyboardEvent) {
    let shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    if shortcut
        || store.dialog.get_untracked().is_some()
        || browser::target_within(event, "input, textarea").is_some()
    {
        return;
    }
    let key = event.key();
    let focused = cell_at(event);
    let ruleset = store.peek().game().ruleset();
    let reviewing = lesson::mode(&store.peek()) == Mode::Review;
    let action = action_for(&store.peek(), &key, focused);
    if let Some(action) = action {
        event.prevent_default();
        if !event.repeat() {
            store.send(action);
        }
    } else if let Some((step, far)) = step_for(&key)
        && browser::target_within(event, "select").is_none()
        && (focused.is_some() || !far || reviewing)
    {
        event.prevent_default();
        if focused.is_none() && step.1 == 0 && reviewing {
            return lesson::step_by(store, step.0 as isize * if far { isize::MAX } else { 1 });
        }
        // From outside the board, the first arrow only shows where the cursor is.
        let target = focused.map_or_else(
            || tab_stop(ruleset, store.cursor.get_untracked()),
            |from| {
                let reach = if far { Ruleset::MAX_SIDE } else { 1 };
                (1..)
                    .map_while(|times| ruleset.step(from, step, times))
                    .take(reach)
                    .last()
                    .unwrap_or(from)
            },
        );
        browser::focus(&format!("[data-cell={target}]"));
    }
}

/// How the digit keys lie, where they play at all.
pub fn digit_order(state: &State) -> Option<KeyOrder> {
    state.record.settings.keys.filter(|_| state.game().ruleset().is_three_by_three())
}

/// The board's one tab stop: the cell last visited, else the centre.
pub fn tab_stop(ruleset: Ruleset, cursor: Option<Point>) -> Point {
    let centre = Point::new(ruleset.width() as u8 / 2, ruleset.height() as u8 / 2);
    cursor.filter(|&point| ruleset.index(point).is_some()).unwrap_or(centre)
}

fn action_for(state: &State, key: &str, focused: Option<Point>) -> Option<Action> {
    if key == "Enter" || key == " " {
        return focused.map(Action::Play);
    }
    // A review or a finished puzzle takes no moves, so a reminder of the keys would mislead.
    let typed = key.parse::<char>().ok().filter(|_| state.can_play() || !state.is_in_lesson())?;
    let reminder = Action::Notify(Notice::KeyReminder);
    match (typed.to_digit(10), digit_order(state)) {
        (Some(digit), Some(order)) => Some(order.point(digit as u8).map_or(reminder, Action::Play)),
        _ => focused.map(|_| reminder),
    }
}

/// The direction that a key moves the cursor in, and whether it goes all the way to the edge.
fn step_for(key: &str) -> Option<((i32, i32), bool)> {
    Some(match key {
        "ArrowLeft" => ((-1, 0), false),
        "ArrowRight" => ((1, 0), false),
        "ArrowUp" => ((0, 1), false),
        "ArrowDown" => ((0, -1), false),
        "Home" => ((-1, 0), true),
        "End" => ((1, 0), true),
        "PageUp" => ((0, 1), true),
        "PageDown" => ((0, -1), true),
        _ => return None,
    })
}
