//! The page's edges: everything that reads or changes the world outside the state.

pub mod link;
pub mod share;
pub mod sound;
pub mod storage;
pub mod worker;

use leptos::prelude::{document, window};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::HtmlElement;

pub fn random_seed() -> u64 {
    (js_sys::Math::random() * (1u64 << 53) as f64) as u64
}

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn target_within(event: &web_sys::Event, selector: &str) -> Option<web_sys::Element> {
    event.target()?.dyn_into::<web_sys::Element>().ok()?.closest(selector).ok()?
}

/// Once the page has redrawn: if the control in use has gone, `heir` takes the focus.
pub fn keep_focus(heir: &'static str) {
    let rescue = move || {
        if find(":focus").is_none() {
            focus(heir);
        }
    };
    after(0, Box::new(rescue));
}

/// Today, by this device's calendar.
pub fn today() -> noughts::state::Day {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}

/// Hears an event on the window for as long as the page lives.
pub fn listen(name: &str, hear: Box<dyn Fn(web_sys::Event)>) {
    let _ = window().add_event_listener_with_callback(
        name,
        Closure::wrap(hear).into_js_value().unchecked_ref(),
    );
}

/// Runs `task` once this many milliseconds have passed, and the page has had its turn to redraw.
pub fn after(ms: i32, task: Box<dyn FnOnce()>) {
    let _ = window().set_timeout_with_callback_and_timeout_and_arguments_0(
        Closure::once_into_js(task).unchecked_ref(),
        ms,
    );
}
