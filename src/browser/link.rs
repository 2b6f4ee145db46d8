//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The part of the address after `#`, unless it is empty.
pub fn fragment() -> Option<String> {
    let hash = window().location().hash().ok()?;
    hash.strip_prefix('#').filter(|text| !text.is_empty()).map(str::to_owned)
}

/// This page's address with `text` after the `#`.
pub fn address_of(text: &str) -> String {
    let here = window().location().href().unwrap_or_default();
    format!("{}#{text}", here.split(['?', '#']).next().unwrap_or_default())
}

/// Drops an opened link from the address, so that a reload keeps the moves made since.
pub fn clear_fragment() {
    let location = window().location();
    if let (Ok(history), Ok(path), Ok(query)) =
        (window().history(), location.pathname(), location.search())
    {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(path + &query)));
    }
}
