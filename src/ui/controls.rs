use super::{
    dialogs::{Dialog, share_game},
    icons::Icon,
    store::Store,
    widgets::{Button, button, element},
};
use leptos::prelude::*;
use noughts::state::{Action, State};

#[component]
pub fn Controls() -> impl IntoView {
    let store = Store::get();
    let control = |label: &str, icon, action: Action, possible: fn(&State) -> bool| {
        button(label, move || store.send(action.clone()))
            .icon(icon)
            .enabled(move || possible(&store.state()))
    };
    let buttons = [
        control("New game", Icon::New, Action::NewGame, |_| true),
        control("Undo", Icon::Undo, Action::Undo, |state| state.undo_target().is_some()),
        control("Redo", Icon::Redo, Action::Redo, |state| state.redo_target().is_some()),
        control("Hint", Icon::Hint, Action::Hint, State::can_hint),
        button("Share", move || share_game(store)).icon(Icon::Share),
        button("Settings", move || store.open(Dialog::Settings)).icon(Icon::Settings),
    ];
    element("div", "controls", buttons.map(Button::view).into())
}
