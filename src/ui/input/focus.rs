//! When the control that has the focus goes away, the focus moves to what should be used next.

use super::{SLIDER, TAB_STOP};
use crate::{
    browser::dom,
    ui::{effects::Languages, store::Store},
};
use leptos::{ev, prelude::*};
use noughts_state::State;
use std::time::Duration;
use web_sys::Element;

pub fn keep_in_page(store: Store) {
    let last_focused = StoredValue::new_local(None::<Element>);
    window_event_listener(ev::focusin, move |_| {
        last_focused.set_value(document().active_element())
    });
    let rescue = move || {
        let is_gone = last_focused.read_value().as_ref().is_some_and(|last| !last.is_connected());
        if is_gone && document().active_element() == document().body().map(Into::into) {
            let wants_a_step = store.peek(|state| state.is_spectating() || state.turn().is_none());
            let step = if wants_a_step { ".next-steps button" } else { TAB_STOP };
            dom::focus_first(&["dialog[open] h2", SLIDER, step, TAB_STOP]);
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
    let has_slider = store.memo(|state: &State| {
        state.tab.dialog.is_none()
            && state.reviewing().is_some_and(|reviewing| reviewing.review.is_some())
    });
    Effect::new(move || {
        if has_slider.get() {
            set_timeout(|| dom::focus(SLIDER), Duration::ZERO);
        }
    });
}
