//! The address bar, and this page's entries in the browser's history.

use leptos::prelude::{location, window};
use web_sys::PerformanceNavigation;

/// The part of the address after `#`, unless it is empty.
pub fn fragment() -> Option<String> {
    let hash = location().hash().ok()?;
    hash.strip_prefix('#').filter(|text| !text.is_empty()).map(str::to_owned)
}

/// This page's address with `text` after the `#`.
pub fn with_fragment(text: &str) -> String {
    let here = location().href().unwrap_or_default();
    format!("{}#{text}", here.split(['?', '#']).next().unwrap_or_default())
}

/// Opens this page afresh with `text` after the `#`. With `retry`, assets/sw.js asks the network first.
pub fn reopen_past_caches(text: &str) {
    let _ = location().replace(&format!("?retry={}#{text}", super::clock::now()));
}

/// Drops an opened link from the address, so that a reload keeps the moves made since.
pub fn clear_fragment() {
    if let (Ok(history), Ok(path), Ok(query)) =
        (window().history(), location().pathname(), location().search())
    {
        let state = history.state().unwrap_or_default();
        let _ = history.replace_state_with_url(&state, "", Some(&(path + &query)));
    }
}

/// The number that this page gave the current entry. One that a link has just made has none.
pub fn entry_number() -> Option<usize> {
    Some(window().history().ok()?.state().ok()?.as_f64()? as usize)
}

pub fn number_entry(number: usize) {
    let _ = window().history().and_then(|history| history.replace_state(&number.into(), ""));
}

pub fn push_entry(number: usize) {
    let _ = window().history().and_then(|history| history.push_state(&number.into(), ""));
}

pub fn go_back() {
    let _ = window().history().and_then(|history| history.back());
}

/// Whether this page was reloaded, as against opened, duplicated or gone back to.
pub fn was_reloaded() -> bool {
    let navigation = window().performance().map(|performance| performance.navigation());
    navigation.is_some_and(|navigation| navigation.type_() == PerformanceNavigation::TYPE_RELOAD)
}
