//! Dates, as the player's language writes them.

use js_sys::{Object, Reflect};
use leptos::prelude::window;
use wasm_bindgen::prelude::*;

// js-sys has these too, but without `catch`, and both throw on values that a browser may give.
#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = Intl)]
    type DateTimeFormat;

    #[wasm_bindgen(constructor, js_namespace = Intl, catch)]
    fn new(language: &str, options: &Object) -> Result<DateTimeFormat, JsValue>;

    #[wasm_bindgen(method, catch)]
    fn format(this: &DateTimeFormat, time: f64) -> Result<String, JsValue>;
}

/// Writes dates in one language. Making one is slow, and using it is quick.
pub struct DateWriter(Option<DateTimeFormat>);

impl DateWriter {
    pub fn new(language: &str) -> Self {
        let options = Object::new();
        let _ = Reflect::set(&options, &"dateStyle".into(), &"medium".into());
        // The browser's own tag says the region too, as en-GB puts the day first. It may be invalid.
        let own = window().navigator().language();
        let own = own.filter(|own| own.split('-').next() == Some(language));
        Self(
            own.as_deref()
                .into_iter()
                .chain([language])
                .find_map(|tag| DateTimeFormat::new(tag, &options).ok()),
        )
    }

    pub fn write(&self, time: u64) -> Option<String> {
        self.0.as_ref()?.format(time as f64).ok()
    }
}
