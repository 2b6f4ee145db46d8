//! Drops the second half of a double click or tap, when the first half changed what lies under it.

use super::spot::Spot;
use crate::{browser::dom, ui::store::Store};
use leptos::prelude::*;
use noughts_state::Dialog;
use web_sys::{Element, MouseEvent, PointerEvent, TouchEvent};

#[derive(Clone, Copy)]
pub struct DoublePress {
    store: Store,
    first: StoredValue<Option<Press>, LocalStorage>,
    /// The press under way is such a second half.
    is_stray: StoredValue<bool>,
}

struct Press {
    spot: Spot,
    button: Option<Element>,
    dialog: Option<Dialog>,
}

impl DoublePress {
    pub fn new(store: Store) -> Self {
        Self { store, first: StoredValue::new_local(None), is_stray: StoredValue::new(false) }
    }

    pub fn press(self, event: &PointerEvent) {
        let (spot, dialog) = (Spot::of(event), self.store.peek(|state| state.tab.dialog));
        let is_stray = self.first.read_value().as_ref().is_some_and(|first| {
            let is_gone = first.button.as_ref().is_some_and(|button| !button.is_connected());
            spot.repeats(first.spot) && (is_gone || first.dialog != dialog)
        });
        self.is_stray.set_value(is_stray);
        let is_touch = event.pointer_type() == "touch";
        if is_stray && is_touch {
            event.stop_propagation();
        } else {
            let button = dom::target_within(event, "button");
            self.first.set_value(Some(Press { spot, button, dialog }));
        }
    }

    /// Cancelling the end of a touch cancels its click, and the focus that it would give.
    pub fn lift(self, event: &TouchEvent) {
        if self.is_stray.get_value() && event.cancelable() {
            event.prevent_default();
        }
    }

    /// A mouse counts its own clicks, so a single one is never dropped.
    pub fn click(self, event: &MouseEvent) {
        if self.is_stray.get_value() && event.detail() > 1 {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}
