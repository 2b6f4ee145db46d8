//! The address bar.

use leptos::prelude::window;
use wasm_bindgen::JsValue;

/// The part of the address after `#`, unless it is empty.
pub fn fragment() -> Option<String> {
    let hash = window().location().hash().ok()?;
    hash.strip_prefix('#').filter(|text| !text.is_empty()).map(str::to_owned)
}

/// Drops an opened link from the address, so that following it a second time opens it again.
pub fn clear_fragment() {
    let location = window().location();
    if let (Ok(history), Ok(path), Ok(query)) =
        (window().history(), location.pathname(), location.search())
    {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&(path + &query)));
    }
}
