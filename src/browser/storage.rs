//! `localStorage` and `sessionStorage`. Even looking at them can throw.

use leptos::{prelude::window, task::spawn_local};
use noughts_state::saving::Storage;
use wasm_bindgen_futures::JsFuture;

#[derive(Clone, Copy)]
pub enum WebStorage {
    Local,
    Session,
}

impl WebStorage {
    fn area(self) -> Option<web_sys::Storage> {
        match self {
            Self::Local => window().local_storage(),
            Self::Session => window().session_storage(),
        }
        .ok()?
    }
}

/// Asks the browser not to clear this site's storage when it is short of room or long unused.
pub fn ask_to_persist() {
    let manager = window().navigator().storage();
    // It is absent over plain HTTP.
    if let Some(Ok(answer)) = manager.is_object().then(|| manager.persist()) {
        spawn_local(async { drop(JsFuture::from(answer).await) });
    }
}

impl Storage for WebStorage {
    fn keys(&self) -> Vec<String> {
        let Some(area) = self.area() else { return Vec::new() };
        (0..area.length().unwrap_or(0)).filter_map(|index| area.key(index).ok()?).collect()
    }

    fn get(&self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.area().is_some_and(|area| area.set_item(key, value).is_ok())
    }

    fn remove(&self, key: &str) {
        if let Some(area) = self.area() {
            let _ = area.remove_item(key);
        }
    }
}
