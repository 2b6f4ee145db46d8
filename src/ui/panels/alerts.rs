use crate::browser::language;
use crate::ui::{
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::view::Glyph;
use noughts_state::{Action, Alert, words::alerts};

#[component]
pub fn Alerts() -> impl IntoView {
    let shown = use_store().memo(|state| state.feedback().alerts.clone());
    view! {
        <div class="alerts">
            <For each=move || shown.get() key=message let:alert>
                <Banner alert />
            </For>
        </div>
    }
}

#[component]
fn Banner(alert: Alert) -> impl IntoView {
    let on_press = use_store().sender(Action::Dismiss(alert.clone()));
    let lang = if let Alert::NoLanguage(wanted) = alert { Some(wanted.tag) } else { None };
    view! {
        <div role="alert" class="alert">
            <p lang=lang dir=lang.map(|_| "auto")>{message(&alert)}</p>
            // The computer waits while its alert is up, so dismissing that one is a retry.
            {if alert == Alert::WorkerFailed {
                view! { <Button label=t!("try-again") on_press /> }
            } else {
                view! {
                    <Button class="icon-only" icon=Glyph::Close label=t!("dismiss") on_press />
                }
            }}
        </div>
    }
}

fn message(alert: &Alert) -> String {
    match alert {
        // Whoever wanted that language may read no other.
        Alert::NoLanguage(wanted) => language::sentence(wanted.tag, "start-no-language"),
        _ => write(&alerts::message(alert)),
    }
}
