//! Moves the focus to what should be used next, when a control goes away or the play moves on.

use super::{SLIDER, TAB_STOP, cell_around};
use crate::{
    browser::dom,
    ui::{effects::Languages, store::Store},
};
use leptos::{ev, prelude::*};
use noughts_state::{Dialog, State, keyboard, view::Panel};
use std::time::Duration;
use web_sys::Element;

pub fn keep_in_page(store: Store) {
    let last_focused = StoredValue::new_local(None::<Element>);
    // An entry in a list may be drawn again under the same id, as one is when it is deleted.
    let same_entry = StoredValue::new(String::new());
    window_event_listener(ev::focusin, move |event| {
        last_focused.set_value(document().active_element());
        let entry = dom::target_within(&event, "li[id]").map(|entry| entry.id());
        same_entry.set_value(format!("li[id='{}'] button", entry.unwrap_or_default()));
    });
    let rescue = move || {
        let is_gone = last_focused.read_value().as_ref().is_some_and(|last| !last.is_connected());
        if is_gone && document().active_element() == document().body().map(Into::into) {
            let wants_a_step = store.peek(|state| {
                let view = state.view();
                state.is_spectating()
                    || !(state.is_playing() || view.board.takes_moves)
                    || state.game().position().outcome().is_some()
                    || view.has_ended_early
            });
            let step = if wants_a_step { ".next-steps button" } else { TAB_STOP };
            dom::focus_first(&[&same_entry.get_value(), "dialog[open] h2", SLIDER, step, TAB_STOP]);
        }
    };
    let languages = expect_context::<Languages>();
    // The timer lets the page redraw first.
    Effect::new(move || {
        store.track();
        languages.shown();
        set_timeout(rescue, Duration::ZERO);
    });

    // A review is stepped through with the arrow keys, so its slider takes the focus.
    let has_slider = store.view_memo(|view| matches!(view.panel, Panel::Review(_)));
    let has_dialog = store.memo(|state| state.dialog().is_some());
    Effect::new(move || {
        if has_slider.get() && !has_dialog.get() {
            set_timeout(|| dom::focus(SLIDER), Duration::ZERO);
        }
    });
}

/// A closed dialog gives the focus back to its button, but what is chosen in Learn needs it more.
pub fn follow_learning(store: Store) {
    let is_in_learn = store.memo(|state| state.dialog() == Some(Dialog::Learn));
    let after_change = move |is_in: &bool, was_in: Option<&bool>, _| {
        if was_in == Some(&true) && !is_in && !store.peek(State::is_playing) {
            set_timeout(|| dom::focus_first(&[".next-steps .primary", TAB_STOP]), Duration::ZERO);
        }
    };
    Effect::watch(move || is_in_learn.get(), after_change, false);
}

/// In Ultimate, the keyboard's cursor goes to the board where the next move must be made.
pub fn follow_play(store: Store) {
    let turn =
        store.view_memo(|view| view.board.takes_moves.then(|| view.board.game.moves().len()));
    let keyed_board = store.memo(keyboard::keyed_board);
    Effect::new(move || {
        keyed_board.track();
        let focused =
            turn.get().and_then(|_| cell_around(dom::find("[data-cell]:focus-visible")?.as_ref()));
        let next = |from| store.peek(|state| keyboard::cursor_for_turn(state, Some(from)));
        if let Some(point) = focused.and_then(next) {
            dom::focus(&format!("[data-cell={point}]"));
        }
    });
}

/// After a click on the board of a review or a study, the arrow keys still step through the moves.
pub fn leave_arrows_to_steps(store: Store) {
    if store.peek(|state| !state.is_playing() && state.view().can_step()) {
        dom::blur("[data-cell]:focus");
        dom::focus(SLIDER);
    }
}
