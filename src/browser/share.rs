//! The system share sheet, else the clipboard. Both are absent over plain HTTP.

use js_sys::{Promise, Reflect};
use leptos::prelude::window;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;
use web_sys::ShareData;

pub enum Shared {
    Sent,
    Cancelled,
    Copied,
    Unavailable,
}

/// The sheet takes the words and the link apart, and the clipboard takes the `whole`.
pub async fn share(words: &str, link: &str, whole: &str) -> Shared {
    let navigator = window().navigator();
    let property = |of: &JsValue, name: &str| Reflect::get(of, &name.into()).unwrap_or_default();
    let settle = |promise: Promise| JsFuture::from(promise);
    if property(&navigator, "share").is_function() {
        let data = ShareData::new();
        data.set_url(link);
        if !words.is_empty() {
            data.set_text(words);
        }
        match settle(navigator.share_with_data(&data)).await {
            Ok(_) => return Shared::Sent,
            Err(error) if property(&error, "name") == "AbortError" => return Shared::Cancelled,
            Err(_) => {}
        }
    }
    if property(&navigator, "clipboard").is_object()
        && settle(navigator.clipboard().write_text(whole)).await.is_ok()
    {
        return Shared::Copied;
    }
    Shared::Unavailable
}
