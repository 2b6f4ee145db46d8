//! Finding elements, for what crosses components: the focus, and the cell under an event.

use leptos::prelude::{document, window};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

pub fn find(selector: &str) -> Option<HtmlElement> {
    document().query_selector(selector).ok()??.dyn_into().ok()
}

pub fn focus(selector: &str) {
    focus_first(&[selector]);
}

pub fn blur(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.blur();
    }
}

/// Focuses what the first selector that matches anything finds.
pub fn focus_first(selectors: &[&str]) {
    if let Some(element) = selectors.iter().find_map(|selector| find(selector)) {
        let _ = element.focus();
    }
}

/// The event's target, or its nearest ancestor, that matches `selector`.
pub fn target_within(event: &Event, selector: &str) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest(selector).ok()?
}

/// Scrolls an item's own list, and nothing around it, just far enough to show the item.
pub fn scroll_list_to(item: &HtmlElement) {
    let Some(list) = item.parent_element() else { return };
    let nearest = |scrolled: i32, start: i32, length: i32, room: i32| {
        scrolled.max(start + length - room).min(start)
    };
    list.set_scroll_top(nearest(
        list.scroll_top(),
        item.offset_top(),
        item.offset_height(),
        list.client_height(),
    ));
    list.set_scroll_left(nearest(
        list.scroll_left(),
        item.offset_left(),
        item.offset_width(),
        list.client_width(),
    ));
}

pub fn prefers_reduced_motion() -> bool {
    let query = window().match_media("(prefers-reduced-motion: reduce)");
    query.ok().flatten().is_some_and(|query| query.matches())
}
