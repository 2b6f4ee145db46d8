//! The device's clock and calendar.

use js_sys::{Array, Date, Function, Intl::DateTimeFormat, Object, Reflect};
use noughts_protocol::Day;
use wasm_bindgen::JsValue;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

pub fn today() -> Day {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as Day
}

/// Writes dates in one language. Making one is slow, and using it is quick.
pub struct DateWriter(Function);

impl DateWriter {
    pub fn new(language: &str) -> Self {
        // The browser's own tag says the region too: en-GB puts the day first.
        let own = leptos::prelude::window().navigator().language().unwrap_or_default();
        let language = if own.split('-').next() == Some(language) { &own } else { language };
        let options = Object::new();
        let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
        Self(DateTimeFormat::new(&Array::of1(&language.into()), &options).format())
    }

    pub fn write(&self, time: u64) -> Option<String> {
        self.0.call1(&JsValue::NULL, &(time as f64).into()).ok()?.as_string()
    }
}
