use super::{
    dialogs::{Dialog, share_game},
    icons::Icon,
    node::{element, live},
    store::Store,
    widgets::button,
};
use leptos::prelude::*;
use noughts::state::{Action, State};

#[component]
pub fn Controls() -> impl IntoView {
    let store = Store::get();
    let control = |label, icon, action: Action, possible: fn(&State) -> bool| {
        button("button", Some(icon), label, Box::new(move || store.send(action.clone())))
            .enabled(live(move || possible(&store.state())))
    };
    element("div.controls")
        .child(control("New game", Icon::New, Action::NewGame, |_| true))
        .child(control("Undo", Icon::Undo, Action::Undo, |state| state.undo_target().is_some()))
        .child(control("Redo", Icon::Redo, Action::Redo, |state| state.redo_target().is_some()))
        .child(control("Hint", Icon::Hint, Action::Hint, State::can_hint))
        .child(button("button", Some(Icon::Share), "Share", Box::new(move || share_game(store))))
        .child(button(
            "button",
            Some(Icon::Settings),
            "Settings",
            Box::new(move || store.open(Dialog::Settings)),
        ))
        .view()
}
