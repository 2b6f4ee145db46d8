use super::{
    icons::Icon,
    store::Store,
    widgets::{alert, button, dynamic, element, fixed},
    words,
};
use leptos::prelude::*;
use noughts::state::{Action, Alert};

#[component]
pub fn Alerts() -> impl IntoView {
    let store = Store::get();
    let alerts = store.memo(|state| state.alerts.clone());
    let banner = move |shown: Alert| {
        let message = fixed("p", "", words::alert(&shown));
        // The computer waits while its alert is up, so dismissing that one is a retry.
        let retries = shown == Alert::WorkerFailed;
        let dismiss = button(if retries { "Try again" } else { "Dismiss" }, move || {
            store.send(Action::Dismiss(shown.clone()))
        });
        alert(vec![
            message,
            if retries { dismiss } else { dismiss.icon(Icon::Close).class("icon-only") }.view(),
        ])
    };
    element("div", "alerts", vec![dynamic(move || alerts.get().into_iter().map(banner).collect())])
}
