//! Asks the worker to read or write another program's file.
//!
//! Each request has a worker of its own, so it never waits behind a search or is ended with one.

use super::{timers, worker};
use gloo_file::{Blob, File};
use js_sys::{Array, Promise};
use noughts_protocol::{FileReply, FileRequest, Reply};
use std::time::Duration;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{MessageEvent, Worker};

/// A worker that is killed sends no event.
const PATIENCE: Duration = Duration::from_secs(60);

/// `None` if the worker failed.
pub async fn ask(request: &FileRequest, file: Option<&File>) -> Option<FileReply> {
    let worker = worker::spawn()?;
    let exchange = async {
        next_reply(&worker).await.filter(|reply| *reply == Reply::Ready)?;
        let file = file.map_or(JsValue::NULL, |file| web_sys::Blob::from(Blob::clone(file)).into());
        worker
            .post_message(&Array::of2(&serde_json::to_string(request).ok()?.into(), &file))
            .ok()?;
        if let Reply::File(reply) = next_reply(&worker).await? { Some(reply) } else { None }
    };
    let reply = timers::within(PATIENCE, exchange).await;
    worker.terminate();
    reply
}

async fn next_reply(worker: &Worker) -> Option<Reply> {
    let event = Promise::new(&mut |resolve, reject| {
        worker.set_onmessage(Some(&resolve));
        worker.set_onerror(Some(&reject));
    });
    let message: MessageEvent = JsFuture::from(event).await.ok()?.unchecked_into();
    serde_json::from_str(&message.data().as_string()?).ok()
}
