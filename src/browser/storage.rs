//! `localStorage` and `sessionStorage`. Even looking at them can throw.

use leptos::prelude::window;
use noughts::state::Storage;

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

impl Storage for WebStorage {
    fn get(&self, key: &str) -> Option<String> {
        self.area()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.area().is_some_and(|area| area.set_item(key, value).is_ok())
    }
}
