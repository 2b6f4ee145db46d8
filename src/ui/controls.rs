use super::{
    dialogs::{Dialog, share_game},
    icons::Icon,
    store::Store,
    widgets::{button, dynamic, element},
};
use crate::browser;
use leptos::prelude::*;
use noughts::state::{Action, Notice};

#[component]
pub fn Controls() -> impl IntoView {
    let store = Store::get();
    let buttons = [
        button("New game", move || store.send(Action::NewGame)).icon(Icon::New),
        button("Undo", move || store.send(Action::Undo))
            .icon(Icon::Undo)
            .enabled(move || store.state().can_undo()),
        button("Redo", move || store.send(Action::Redo))
            .icon(Icon::Redo)
            .enabled(move || store.state().can_redo()),
        button("Share", move || share_game(store)).icon(Icon::Share),
        button("Settings", move || store.open(Dialog::Settings)).icon(Icon::Settings),
    ];
    element("div", "controls", buttons.map(|button| button.view()).into())
}

/// The reserved row under the board, for what can be done next.
#[component]
pub fn NextSteps() -> impl IntoView {
    let store = Store::get();
    let over = store.memo(|state| state.round().outcome().is_some());
    let shelved = store.memo(|state| !state.desk.shelved.is_empty());
    let watching = store.memo(|state| !state.round().has_human());
    let aimed = store.memo(|state| match state.notice {
        Some(Notice::Aimed(point)) => Some(point),
        _ => None,
    });
    // These buttons remove themselves, so they hand the focus to the board.
    let leave = move |action: Action| {
        store.send(action);
        browser::focus("[data-cell][tabindex='0']");
    };
    let buttons = move || {
        let mut buttons = Vec::new();
        if over.get() {
            buttons
                .push(button("Play again", move || leave(Action::NewGame)).class("primary").view());
            buttons.push(button("Finish", move || store.open(Dialog::Finish)).view());
        } else if let Some(point) = aimed.get() {
            buttons.push(
                button(format!("Play {point}"), move || store.send(Action::Play(point)))
                    .class("primary")
                    .view(),
            );
        } else if watching.get() {
            let toggle = move || {
                let paused = store.peek().is_paused();
                store.send(Action::Pause(!paused));
            };
            let label = move || if store.state().is_paused() { "Resume" } else { "Pause" }.into();
            buttons.push(button("", toggle).label(label).class("primary").view());
        }
        if shelved.get() && aimed.get().is_none() {
            buttons.push(button("Back to your game", move || leave(Action::BackToGame)).view());
        }
        buttons
    };
    element("div", "next-steps", vec![dynamic(buttons)])
}
