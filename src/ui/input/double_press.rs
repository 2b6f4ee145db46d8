//! Tells [`touch::DoublePress`] of every press on the page, and cancels those that it drops.

use super::{element_at, is_touch, spot_of};
use crate::browser::dom;
use leptos::prelude::*;
use noughts_state::touch::{self, Spot};
use web_sys::{Element, MouseEvent, PointerEvent, TouchEvent};

/// Selects what a press can work. A dialog counts, because a press on its backdrop closes it.
const CONTROL: &str = "button, a, label, summary, dialog";

/// Its methods are the handlers of the element around the whole page.
#[derive(Clone, Copy)]
pub struct DoublePress(StoredValue<touch::DoublePress<Target>, LocalStorage>);

/// These two differ when the browser gives a near miss to the closest button.
struct Target {
    pressed: Option<Element>,
    under_spot: Option<Element>,
}

impl DoublePress {
    pub fn new() -> Self {
        Self(StoredValue::new_local(touch::DoublePress::default()))
    }

    pub fn press(self, event: &PointerEvent) {
        let (spot, mut guard) = (spot_of(event), self.0.write_value());
        let target =
            Target { pressed: dom::target_within(event, CONTROL), under_spot: control_at(spot) };
        guard.press(spot, is_touch(event), target, Target::is_still_at);
        if guard.drops_touch() {
            event.stop_propagation();
        }
    }

    /// Cancelling the end of a touch cancels its click, and the focus that it would give.
    pub fn lift(self, event: &TouchEvent) {
        if self.0.read_value().drops_touch() && event.cancelable() {
            event.prevent_default();
        }
    }

    /// A mouse moves the focus as its button goes down, before any click.
    pub fn mouse_down(self, event: &MouseEvent) {
        if self.0.read_value().drops_click(event.detail()) {
            event.prevent_default();
        }
    }

    pub fn click(self, event: &MouseEvent) {
        if self.0.read_value().drops_click(event.detail()) {
            event.prevent_default();
            event.stop_propagation();
        }
    }
}

impl Target {
    fn is_still_at(&self, spot: Spot) -> bool {
        self.pressed.as_ref().is_none_or(|pressed| pressed.is_connected())
            && self.under_spot == control_at(spot)
    }
}

fn control_at(spot: Spot) -> Option<Element> {
    element_at(spot)?.closest(CONTROL).ok()?
}
