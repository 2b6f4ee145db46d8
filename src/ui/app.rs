use super::{
    alerts::Alerts,
    board::Board,
    computer,
    controls::Controls,
    dialogs::{Dialog, Dialogs},
    icons::Icon,
    keyboard,
    next_steps::NextSteps,
    opponent::Opponent,
    players::Players,
    pointer,
    status::Status,
    store::Store,
    widgets::{button, element, live, text},
    words,
};
use crate::browser::link;
use leptos::{ev, prelude::*};
use noughts::{
    Ruleset,
    state::{Action, Alert, Theme},
};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::new();
    provide_context(store);
    open_link(store);
    computer::connect(store);
    window_event_listener(ev::hashchange, move |_| open_link(store));
    window_event_listener(ev::keydown, move |event| keyboard::handle(store, &event));

    window_event_listener(ev::storage, move |_| store.refresh());
    pointer::listen(store);
    show_theme(store);

    let class = store.memo(|state| match state.is_in_lesson() {
        true => "app lesson",
        false if state.record.settings.table && state.round().has_two_humans() => "app table",
        false => "app",
    });
    view! {
        <main class=live(move || class.get().to_owned())>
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
    let menu = button("Menu", move || store.open(Dialog::Menu)).icon(Icon::Menu).class("icon-only");
    let goal = text("p", "goal", move || words::goal(store.state().game().ruleset()));
    element("header", "masthead", vec![title.into_any(), menu.view(), goal])
}

fn show_theme(store: Store) {
    let theme = store.memo(|state| state.record.settings.theme);
    Effect::new(move || {
        if let Some(root) = document().document_element() {
            root.set_class_name(match theme.get() {
                Theme::System => "",
                Theme::Light => "light",
                Theme::Dark => "dark",
            });
        }
    });
}

fn open_link(store: Store) {
    let Some(text) = link::fragment() else { return };
    match Action::opening(&text, Ruleset::CLASSIC) {
        Ok(action) => {
            store.close_and_send(action);
            // With nothing saved, the link is all that a reload could bring back.
            if store.is_saving() {
                link::clear_fragment();
            }
        }
        Err(cause) => {
            store.close_and_send(Action::Raise(Alert::BadLink(cause)));
            link::clear_fragment();
        }
    }
}
