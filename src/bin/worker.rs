//! The Web Worker: one question in, one answer out.

use noughts::{advice::Question, coach, codec::Codec, engine::Engine};
use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

fn main() {
    console_error_panic_hook::set_once();
    let scope: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let performance = scope.performance().expect("workers have a clock");
    let mut engine = Engine::new(coach::TABLE_BYTES);
    let replies = scope.clone();
    let listener = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let question = event.data().as_string().and_then(|text| Question::decode(&text));
        let answer = question
            .and_then(|question| coach::answer(&mut engine, &question, &|| performance.now()));
        let _ =
            replies.post_message(&answer.map_or("failed".into(), |answer| answer.encode()).into());
    });
    scope.set_onmessage(Some(listener.into_js_value().unchecked_ref()));
    let _ = scope.post_message(&"ready".into());
}
