//! The native half of benches/browser/wasm.js: it answers the worker's questions from standard
//! input, on a clock that ticks once a reading, so that both halves search the very same nodes.

use noughts_engine::{Engine, coach};
use noughts_lab::clock;
use noughts_protocol::{Question, Reply};
use std::cell::Cell;

pub fn run() {
    let mut engine = Engine::new(coach::TABLE_BYTES);
    let ticks = Cell::new(0.0);
    for line in std::io::stdin().lines().map_while(Result::ok) {
        let question: Question = serde_json::from_str(&line).expect("a question");
        let start = clock();
        let answer = coach::answer(&mut engine, &question, &|| ticks.replace(ticks.get() + 1.0));
        let answer =
            serde_json::to_string(&Reply::Answer(answer.expect("an answer"))).expect("JSON");
        println!(
            "{}",
            serde_json::json!({ "answer": answer, "ticks": ticks.take(), "ms": clock() - start })
        );
    }
}
