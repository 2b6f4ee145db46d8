//! Waiting, in async code.

use futures::future::{Either, select};
use js_sys::Promise;
use leptos::prelude::set_timeout;
use std::{pin::pin, time::Duration};
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::JsFuture;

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
