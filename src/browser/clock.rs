//! The device's clock and calendar.

use js_sys::Date;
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

/// The device's own day at this time, as `2026-12-31`.
pub fn day_of(time: u64) -> String {
    let date = Date::new(&JsValue::from(time as f64));
    format!("{:04}-{:02}-{:02}", date.get_full_year(), date.get_month() + 1, date.get_date())
}
