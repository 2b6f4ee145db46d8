//! One player's clock. It counts down by itself, so a tick redraws only this and saves nothing.

use crate::{
    browser::clock,
    ui::{effects::play_sound, store::use_store},
};
use leptos::prelude::*;
use noughts_state::{
    Action,
    view::{ClockView, Sound},
};
use std::time::Duration;

const TICK: Duration = Duration::from_millis(100);

#[component]
pub fn Clock(shown: Memo<Option<ClockView>>) -> impl IntoView {
    let store = use_store();
    let (seconds, set_seconds) = signal(0);
    let tick = move || {
        let Some(shown) = shown.get_untracked() else { return };
        let now = shown.seconds_at(clock::now());
        let has_gone_down = now < seconds.get_untracked();
        set_seconds.maybe_update(|seconds| std::mem::replace(seconds, now) != now);
        match shown.deadline {
            Some(_) if now == 0 => store.send(Action::TimeUp),
            Some(_) if has_gone_down && shown.warns_at(now) => play_sound(store, Sound::Tick),
            _ => {}
        }
    };
    let is_running = Memo::new(move |_| shown.get().is_some_and(|shown| shown.deadline.is_some()));
    Effect::new(move || {
        shown.track();
        tick();
    });
    Effect::new(move || {
        if let Some(Ok(timer)) = is_running.get().then(|| set_interval_with_handle(tick, TICK)) {
            on_cleanup(move || timer.clear());
        }
    });
    let is_low = Memo::new(move |_| shown.get().is_some_and(|shown| shown.warns_at(seconds.get())));
    view! {
        <span role="timer" dir="ltr" class="clock" class:running=is_running class:low=is_low>
            {move || format!("{}:{:02}", seconds.get() / 60, seconds.get() % 60)}
        </span>
    }
}
