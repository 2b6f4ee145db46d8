use super::{
    alerts::Alerts,
    board::Board,
    computer,
    controls::Controls,
    dialogs::{Dialog, Dialogs},
    icons::Icon,
    keyboard,
    next_steps::NextSteps,
    node::{Node, effect, element, fixed, live, text},
    opponent::Opponent,
    players::Players,
    pointer,
    status::Status,
    store::Store,
    widgets::icon_button,
    words,
};
use crate::browser::{self, link};
use leptos::prelude::*;
use noughts::{
    Ruleset,
    state::{Action, Alert, Theme},
};
use wasm_bindgen::JsCast;

#[component]
pub fn App() -> impl IntoView {
    let store = Store::new();
    provide_context(store);
    open_link(store);
    computer::connect(store);
    browser::listen("hashchange", Box::new(move |_| open_link(store)));
    browser::listen(
        "keydown",
        Box::new(move |event| keyboard::handle(store, event.unchecked_ref())),
    );
    browser::listen("storage", Box::new(move |_| store.refresh()));
    pointer::listen(store);
    show_theme(store);

    let class = store.memo(|state| match state.is_in_lesson() {
        true => "app lesson",
        false if state.record.settings.table && state.round().has_two_humans() => "app table",
        false => "app",
    });
    view! {
        <main class=class>
            <Alerts />
            {masthead(store).view()}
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

fn masthead(store: Store) -> Node {
    let letters = [fixed("span", "N"), fixed("span.nought", "o"), fixed("span", "ughts")];
    element("header.masthead")
        .child(element("h1").set("aria-label", "Noughts").children(letters))
        .child(icon_button(Icon::Menu, "Menu", Box::new(move || store.open(Dialog::Menu))))
        .child(text("p.goal", live(move || words::goal(store.state().game().ruleset()))))
}

fn show_theme(store: Store) {
    let theme = store.memo(|state| state.record.settings.theme);
    effect(Box::new(move || {
        if let Some(root) = document().document_element() {
            root.set_class_name(match theme() {
                Theme::System => "",
                Theme::Light => "light",
                Theme::Dark => "dark",
            });
        }
    }));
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
