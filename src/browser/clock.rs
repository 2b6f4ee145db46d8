//! The device's clock and calendar.

use futures::future::{Either, select};
use js_sys::{Date, Object, Promise, Reflect};
use leptos::prelude::{set_timeout, window};
use noughts_protocol::Day;
use std::{pin::pin, time::Duration};
use wasm_bindgen::prelude::*;
use wasm_bindgen_futures::JsFuture;

/// Milliseconds since 1970.
pub fn now() -> u64 {
    Date::now() as u64
}

pub fn today() -> Day {
    let now = Date::new_0();
    ((now.get_time() / 60_000.0 - now.get_timezone_offset()) / (24.0 * 60.0)) as Day
}

/// The device's own day at this time, as `2026-12-31`.
pub fn day_of(time: u64) -> String {
    let date = Date::new(&JsValue::from(time as f64));
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}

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

pub async fn sleep(time: Duration) {
    let timer =
        Promise::new(&mut |ring, _| set_timeout(move || drop(ring.call0(&JsValue::NULL)), time));
    drop(JsFuture::from(timer).await);
}

/// Gives up on `task` after `patience`.
pub async fn within<T>(patience: Duration, task: impl Future<Output = Option<T>>) -> Option<T> {
    match select(pin!(task), pin!(sleep(patience))).await {
        Either::Left((result, _)) => result,
        Either::Right(_) => None,
    }
}
