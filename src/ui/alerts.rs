use super::{
    board::TAB_STOP,
    icons::Icon,
    node::element,
    store::Store,
    widgets::{alert, button, icon_button},
    words,
};
use crate::browser;
use leptos::prelude::*;
use noughts::state::{Action, Alert};

#[component]
pub fn Alerts() -> impl IntoView {
    let store = Store::get();
    let banner = move |shown: Alert| {
        // The computer waits while its alert is up, so dismissing that one is a retry.
        let (banner, retries) = (alert(&words::alert(&shown)), shown == Alert::WorkerFailed);
        let dismiss = Box::new(move || {
            store.send(Action::Dismiss(shown.clone()));
            browser::keep_focus(TAB_STOP);
        });
        banner.child(if retries {
            button("button", None, "Try again", dismiss)
        } else {
            icon_button(Icon::Close, "Dismiss", dismiss)
        })
    };
    let banners = store
        .show(|state| state.alerts.clone(), move |alerts| alerts.into_iter().map(banner).collect());
    element("div.alerts").child(banners).view()
}
