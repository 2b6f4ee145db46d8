//! The page's side of the engine's worker.
//!
//! A search cannot be interrupted, and few take over a second. So one question is out at a time,
//! only the latest waits its turn, and the state drops any answer that it no longer wants. A
//! long search that is no longer wanted is ended with its worker.

use leptos::prelude::{TimeoutHandle, set_timeout_with_handle};
use noughts_protocol::{Answer, Question, Reply};
use std::{
    cell::{Cell, RefCell},
    rc::Rc,
    time::Duration,
};
use wasm_bindgen::prelude::*;
use web_sys::{MessageEvent, Worker};

/// A worker that is killed sends no event. One at work keeps saying so, so silence is its death.
const PATIENCE: Duration = Duration::from_secs(12);

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(js_namespace = noughtsWorkers, js_name = spawn, catch)]
    fn spawn_from_kept_files() -> Result<Worker, JsValue>;
}

/// Starts one more instance of the worker, which the caller must terminate. It posts
/// [`Reply::Ready`] once it listens; any other first message, or an error event, means that it failed.
///
/// assets/boot.js keeps the worker's files in memory, so this works after their release has gone.
pub fn spawn() -> Option<Worker> {
    spawn_from_kept_files().ok()
}

/// Hears each question's answer, or `None` if the worker failed.
type Listener = dyn Fn(Question, Option<Answer>);

#[derive(Clone)]
pub struct WorkerClient {
    connection: Rc<RefCell<Connection>>,
    listener: Rc<Listener>,
    watchdog: Rc<Cell<Option<TimeoutHandle>>>,
}

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    /// Messages sent before the worker says that it is ready are lost.
    ready: bool,
    asked: Option<Question>,
    waiting: Option<Question>,
}

impl WorkerClient {
    pub fn new(listener: Rc<Listener>) -> Self {
        Self { connection: Rc::default(), listener, watchdog: Rc::default() }
    }

    /// Replaces the question that is waiting.
    pub fn ask(&self, question: Option<Question>) {
        let wanted = question.is_some();
        let is_held_up = self.connection.borrow().asked.as_ref().is_some_and(Question::is_long);
        if is_held_up {
            self.stop();
        }
        self.connection.borrow_mut().waiting = question;
        if wanted {
            self.start();
            self.send_next();
        }
    }

    /// Loads the worker, unless it is running.
    pub fn start(&self) {
        if self.connection.borrow().worker.is_some() {
            return;
        }
        let Some(worker) = spawn() else {
            return self.fail();
        };
        let client = self.clone();
        // An error event has no data, so it is heard as a failure.
        let hear = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            client.hear(&event.data().as_string().unwrap_or_default());
        })
        .into_js_value();
        worker.set_onmessage(Some(hear.unchecked_ref()));
        worker.set_onerror(Some(hear.unchecked_ref()));
        self.connection.borrow_mut().worker = Some(worker);
        self.watch(true);
    }

    fn hear(&self, message: &str) {
        self.watch(false);
        match serde_json::from_str(message).unwrap_or(Reply::Failed) {
            Reply::Working => return self.watch(true),
            Reply::Failed => return self.fail(),
            Reply::Ready => self.connection.borrow_mut().ready = true,
            Reply::Answer(answer) => {
                let asked = self.connection.borrow_mut().asked.take();
                if let Some(question) = asked {
                    (self.listener)(question, Some(answer));
                }
            }
        }
        self.send_next();
    }

    fn send_next(&self) {
        let mut connection = self.connection.borrow_mut();
        if connection.ready && connection.asked.is_none() {
            connection.asked = connection.waiting.take();
            if let (Some(worker), Some(question)) = (&connection.worker, &connection.asked) {
                let _ = worker
                    .post_message(&serde_json::to_string(question).unwrap_or_default().into());
                drop(connection);
                self.watch(true);
            }
        }
    }

    fn watch(&self, on: bool) {
        if let Some(watchdog) = self.watchdog.take() {
            watchdog.clear();
        }
        if on {
            let client = self.clone();
            self.watchdog.set(set_timeout_with_handle(move || client.fail(), PATIENCE).ok());
        }
    }

    fn fail(&self) {
        if let Some(question) = self.stop() {
            (self.listener)(question, None);
        }
    }

    /// Ends the worker, and returns the latest question.
    fn stop(&self) -> Option<Question> {
        self.watch(false);
        let connection = self.connection.take();
        if let Some(worker) = connection.worker {
            worker.terminate();
        }
        connection.waiting.or(connection.asked)
    }
}
