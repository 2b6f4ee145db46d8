//! Hands key presses to the state, which says what each means.

use super::{TAB_STOP, cell_at};
use crate::{browser::dom, ui::store::Store};
use noughts_rules::text::digit;
use noughts_state::{
    Action,
    keyboard::{KeyPress, meaning},
};
use web_sys::KeyboardEvent;

pub fn press(store: Store, event: &KeyboardEvent) {
    let is_shortcut = event.ctrl_key() || event.meta_key() || event.alt_key();
    // A slider has a use for the arrows, but none for letters.
    let is_letter = event.key().chars().count() == 1;
    let fields = if is_letter {
        "input:not([type=range]), textarea, select"
    } else {
        "input, textarea, select"
    };
    if is_shortcut || dom::target_within(event, fields).is_some() {
        return;
    }
    let Some(press) = store.peek(|state| meaning(state, &key_of(event), cell_at(event))) else {
        return;
    };
    event.prevent_default();
    match press {
        // A key that is held down steps through a game, but plays only once.
        KeyPress::Send(action) if event.repeat() && !matches!(action, Action::Step(_)) => {}
        KeyPress::Send(action) => store.send(action),
        KeyPress::Focus(point) => dom::focus(&format!("[data-cell={point}]")),
        KeyPress::FocusCursor => dom::focus(TAB_STOP),
    }
}

/// The top row stands for digits on every layout: on AZERTY they would need Shift. In another
/// alphabet, a letter stands for the Latin one on its key.
fn key_of(event: &KeyboardEvent) -> String {
    let (key, code) = (event.key(), event.code());
    let by_position = match key.parse::<char>() {
        Ok(typed) if digit(typed).is_some() || typed == '?' => None,
        Ok(typed) if !typed.is_ascii() && code.starts_with("Key") => code.strip_prefix("Key"),
        _ => code.strip_prefix("Digit"),
    };
    by_position.map_or(key, str::to_owned)
}
