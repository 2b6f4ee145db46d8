//! The page's edges: everything that reads or changes the world outside the state.

pub mod link;
pub mod share;
pub mod sound;
pub mod storage;
pub mod worker;

use leptos::prelude::{document, set_timeout};
use wasm_bindgen::JsCast;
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
    set_timeout(rescue, std::time::Duration::ZERO);
}

/// Today, by this device's calendar.
pub fn today() -> noughts::state::Day {
    let now = js_sys::Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as u32
}
