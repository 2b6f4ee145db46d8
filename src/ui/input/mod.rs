//! Turns keys, clicks and touches into actions.

mod double_press;
mod focus;
mod keyboard;
mod pointer;

pub use double_press::DoublePress;
pub use focus::leave_arrows_to_steps;
pub use pointer::Pointer;

use super::store::Store;
use leptos::{ev, prelude::*};
use noughts_rules::Point;
use noughts_state::touch::Spot;
use wasm_bindgen::JsCast;

/// Selects the board's one tab stop.
const TAB_STOP: &str = "[data-cell][tabindex='0']";
/// Selects the slider that steps through a review.
const SLIDER: &str = ".top-row .strip input";

pub fn start(store: Store) {
    window_event_listener(ev::keydown, move |event| keyboard::press(store, &event));
    focus::keep_in_page(store);
    focus::follow_play(store);
    focus::follow_learning(store);
}

pub fn cell_at(event: &web_sys::Event) -> Option<Point> {
    cell_around(&event.target()?.dyn_into().ok()?)
}

fn cell_around(element: &web_sys::Element) -> Option<Point> {
    element.closest("[data-cell]").ok()??.get_attribute("data-cell")?.parse().ok()
}

fn spot_of(event: &web_sys::MouseEvent) -> Spot {
    Spot { x: event.client_x().into(), y: event.client_y().into(), ms: event.time_stamp() }
}

fn element_at(spot: Spot) -> Option<web_sys::Element> {
    document().element_from_point(spot.x as f32, spot.y as f32)
}

fn is_touch(event: &web_sys::PointerEvent) -> bool {
    event.pointer_type() == "touch"
}
