//! The relay, which is an ntfy server. These two requests are all that the page makes of another origin.

use super::{dom, timers};
use js_sys::{Reflect, Uint8Array};
use leptos::prelude::window;
use noughts_state::screens::far_away::{Lines, Post, Trouble};
use std::time::Duration;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::{
    AbortController, ReadableStreamDefaultReader, ReferrerPolicy, RequestCache, RequestCredentials,
    RequestInit, Response,
};

const PATIENCE: Duration = Duration::from_secs(10);
/// The relay writes to an idle stream every 45 seconds, so one that is silent for longer is dead.
const LONGEST_SILENCE: Duration = Duration::from_secs(70);
const TOO_MANY_REQUESTS: u16 = 429;

/// The build writes it into index.html. `None` if the build has no relay.
pub fn address() -> Option<String> {
    dom::find("script[data-relay]")?
        .get_attribute("data-relay")
        .filter(|address| !address.is_empty())
}

pub async fn publish(post: &Post) -> Result<(), Trouble> {
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&post.sealed.as_str().into());
    // Otherwise the public relay hands each message on to Google.
    Request::send(&format!("{}?firebase=no", post.topic), &options).await.map(drop)
}

/// The messages under one topic, from those that the relay has kept onwards. Dropping it ends it.
pub struct Stream {
    reader: ReadableStreamDefaultReader,
    lines: Lines,
    _request: Request,
}

impl Stream {
    pub async fn open(topic: &str) -> Result<Self, Trouble> {
        let (request, response) =
            Request::send(&format!("{topic}/json?since=all"), &RequestInit::new()).await?;
        let reader = response.body().ok_or(Trouble::Unreachable)?.get_reader().unchecked_into();
        Ok(Self { reader, lines: Lines::default(), _request: request })
    }

    /// Whatever messages the next bytes complete. `None` once the stream has ended.
    pub async fn next(&mut self) -> Option<Vec<String>> {
        let read = async { JsFuture::from(self.reader.read()).await.ok() };
        let chunk = timers::within(LONGEST_SILENCE, read).await?;
        let bytes: Uint8Array = Reflect::get(&chunk, &"value".into()).ok()?.dyn_into().ok()?;
        Some(self.lines.push(&bytes.to_vec()))
    }
}

/// Dropping it ends the request.
struct Request(AbortController);

impl Request {
    async fn send(path: &str, options: &RequestInit) -> Result<(Self, Response), Trouble> {
        let request = Self(AbortController::new().or(Err(Trouble::Unreachable))?);
        options.set_signal(Some(&request.0.signal()));
        options.set_cache(RequestCache::NoStore);
        options.set_credentials(RequestCredentials::Omit);
        options.set_referrer_policy(ReferrerPolicy::NoReferrer);
        let address = format!("{}/{path}", address().ok_or(Trouble::Unreachable)?);
        let answer = JsFuture::from(window().fetch_with_str_and_init(&address, options));
        let response = timers::within(PATIENCE, async { answer.await.ok() }).await;
        match response.map(Response::unchecked_from_js) {
            Some(response) if response.ok() => Ok((request, response)),
            Some(response) if response.status() == TOO_MANY_REQUESTS => Err(Trouble::Busy),
            _ => Err(Trouble::Unreachable),
        }
    }
}

impl Drop for Request {
    fn drop(&mut self) {
        self.0.abort();
    }
}
