use super::{
    alerts::Alerts,
    board::Board,
    computer,
    controls::{Controls, NextSteps},
    dialogs::Dialogs,
    keyboard,
    opponent::Opponent,
    players::Players,
    status::Status,
    store::Store,
    widgets::{element, text},
    words,
};
use crate::browser::link;
use leptos::{ev, prelude::*};
use noughts::{
    Ruleset,
    rules::Link,
    state::{Action, Alert},
};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::new();
    provide_context(store);
    open_link(store);
    computer::connect(store);
    window_event_listener(ev::hashchange, move |_| open_link(store));
    window_event_listener(ev::keydown, move |event| keyboard::handle(store, &event));

    view! {
        <main class="app">
            <Alerts />
            {masthead(store)}
            <Opponent />
            <Players />
            <Status />
            <Board />
            <NextSteps />
            <Controls />
            <Dialogs />
        </main>
    }
}

fn masthead(store: Store) -> AnyView {
    let title =
        view! { <h1 aria-label="Noughts" inner_html=r#"N<span class="nought">o</span>ughts"# /> };
    let goal = text("p", "goal", move || words::goal(store.state().game().ruleset()));
    element("header", "masthead", vec![title.into_any(), goal])
}

fn open_link(store: Store) {
    let Some(text) = link::fragment() else { return };
    match Link::read(&text, Ruleset::CLASSIC) {
        Ok(opened) => {
            store.close_and_send(Action::Open(opened));
            link::clear_fragment();
        }
        Err(cause) => store.close_and_send(Action::Raise(Alert::BadLink(cause))),
    }
}
