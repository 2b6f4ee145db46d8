//! Turns key presses into actions and cursor moves.

use super::{TAB_STOP, cell_at};
use crate::{browser::dom, ui::store::Store};
use noughts_rules::{Point, Ruleset, text};
use noughts_state::{Action, Notice, State};
use web_sys::KeyboardEvent;

pub fn press(store: Store, event: &KeyboardEvent) {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    let in_dialog = store.peek(|state| state.tab.dialog.is_some());
    if is_shortcut || in_dialog || dom::target_within(event, "input, textarea, select").is_some() {
        return;
    }
    let (key, focused) = (key_of(event), cell_at(event));
    if let Some(action) = store.peek(|state| action_for(state, &key, focused)) {
        event.prevent_default();
        if !event.repeat() || matches!(action, Action::Step(_)) {
            store.send(action);
        }
    } else if let Some((direction, reach)) = movement_for(&key) {
        match focused {
            Some(from) => {
                let ruleset = store.peek(|state| state.game().ruleset());
                let path = (1..).map_while(|times| ruleset.step(from, direction, times));
                dom::focus(&format!("[data-cell={}]", path.take(reach).last().unwrap_or(from)))
            }
            // From outside the board, the first arrow only shows where the cursor is.
            None if reach == 1 => dom::focus(TAB_STOP),
            None => return,
        }
        event.prevent_default();
    }
}

/// The top row stands for digits on every layout: on AZERTY they would need Shift.
fn key_of(event: &KeyboardEvent) -> String {
    let key = event.key();
    let is_digit = key.parse().ok().and_then(text::digit).is_some();
    event.code().strip_prefix("Digit").filter(|_| !is_digit).map_or(key, str::to_owned)
}

fn action_for(state: &State, key: &str, focused: Option<Point>) -> Option<Action> {
    if key == "Enter" || key == " " {
        return focused.map(Action::Play);
    }
    if (state.reviewing().is_some() || state.study().is_some()) && focused.is_none() {
        let step = state.game().moves().len();
        return Some(Action::Step(match key {
            "ArrowLeft" => step.saturating_sub(1),
            "ArrowRight" => step + 1,
            "Home" => 0,
            "End" => state.game().history().len(),
            _ => return None,
        }));
    }
    // A review or a finished puzzle takes no moves, so a reminder of the keys would mislead.
    let typed = key.parse::<char>().ok().filter(|_| state.can_play() || state.is_playing())?;
    let reminder = Action::Notify(Notice::KeyReminder);
    match (text::digit(typed), state.digit_keys()) {
        (Some(digit), Some(order)) => Some(
            state
                .game()
                .position()
                .cell_of_digit(order, digit as u8)
                .map_or(reminder, Action::Play),
        ),
        _ => focused.map(|_| reminder),
    }
}

/// The direction that a key moves the cursor in, and how many cells it may go.
fn movement_for(key: &str) -> Option<((i32, i32), usize)> {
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
