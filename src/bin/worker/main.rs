//! The Web Worker: one question in, one answer out.

mod files;

use noughts_engine::{Engine, coach};
use noughts_protocol::{Question, Reply};
use std::cell::Cell;
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

/// How often a long piece of work tells the page that it is still going.
const PROGRESS_MS: f64 = 1500.0;

fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().expect("workers have a clock");
    let mut engine = Engine::new(coach::TABLE_BYTES);
    let page = scope.clone();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        // A question is JSON text. A request about a file is an array, since it may carry one.
        let Some(text) = event.data().as_string() else {
            let reply = files::reply_to(&event.data().unchecked_into());
            return post(&page, &reply.map_or(Reply::Failed, Reply::File));
        };
        let reported = Cell::new(None);
        // Every long search reads the clock, so a reading is a sign of progress.
        let clock = || {
            let now = performance.now();
            match reported.get() {
                Some(then) if now - then < PROGRESS_MS => return now,
                Some(_) => post(&page, &Reply::Working),
                None => {}
            }
            reported.set(Some(now));
            now
        };
        let answer = serde_json::from_str::<Question>(&text)
            .ok()
            .and_then(|question| coach::answer(&mut engine, &question, &clock));
        post(&page, &answer.map_or(Reply::Failed, Reply::Answer));
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    post(&scope, &Reply::Ready);
}

fn post(page: &DedicatedWorkerGlobalScope, reply: &Reply) {
    let text = serde_json::to_string(reply).expect("replies are plain data");
    let _ = page.post_message(&text.into());
}
