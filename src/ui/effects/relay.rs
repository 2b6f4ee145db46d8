//! Keeps the relay to what the state asks for: one stream, and one post at a time.

use crate::{
    browser::{clock, relay, timers},
    ui::store::Store,
};
use futures::future::abortable;
use leptos::{ev, prelude::*, task::spawn_local};
use noughts_state::{
    Action, State,
    screens::far_away::{RelayEvent, RoomAction, Trouble},
};
use std::time::Duration;

/// The relay first sends what it has kept, and does not say where that ends.
const SETTLING: Duration = Duration::from_millis(250);
const ALARM_TICK: Duration = Duration::from_millis(250);

pub fn connect(store: Store) {
    let subscription = store.memo(State::subscription);
    Effect::new(move || {
        if let Some(subscription) = subscription.get() {
            let (listening, handle) = abortable(listen(store, subscription.topic));
            spawn_local(async { _ = listening.await });
            on_cleanup(move || handle.abort());
        }
    });

    let post = store.memo(State::post);
    Effect::new(move || {
        if let Some(post) = post.get() {
            spawn_local(async move {
                let result = relay::publish(&post).await;
                report(store, RelayEvent::Posted(post, result));
            });
        }
    });
    window_event_listener(ev::online, move |_| report(store, RelayEvent::Online));

    // One long timer would run late on a device that has slept, so the clock is looked at instead.
    let alarm = store.memo(State::alarm);
    Effect::new(move || {
        let Some(time) = alarm.get() else { return };
        let ring = move || {
            if clock::now() >= time {
                store.send(Action::TimeUp);
            }
        };
        if let Ok(timer) = set_interval_with_handle(ring, ALARM_TICK) {
            on_cleanup(move || timer.clear());
        }
    });
}

async fn listen(store: Store, topic: String) {
    let mut stream = match relay::Stream::open(&topic).await {
        Ok(stream) => stream,
        Err(trouble) => return report(store, RelayEvent::Lost(trouble)),
    };
    let settle = async {
        timers::sleep(SETTLING).await;
        report(store, RelayEvent::Listening);
    };
    let read = async {
        while let Some(messages) = stream.next().await {
            if !messages.is_empty() {
                report(store, RelayEvent::Heard(messages));
            }
        }
        report(store, RelayEvent::Lost(Trouble::Unreachable));
    };
    futures::future::join(settle, read).await;
}

fn report(store: Store, event: RelayEvent) {
    store.send(RoomAction::Relay(event));
}
