//! The row of tools under the board.

use super::{
    effects::share, review::ReviewTools, setup::SetupButtons, store::use_store, study::StudyTools,
    widgets::Button, words::t,
};
use leptos::prelude::*;
use noughts_state::{
    Action, Dialog,
    screens::play::PlayAction,
    view::{Glyph, Tools},
};

#[component]
pub fn Controls() -> impl IntoView {
    let store = use_store();
    let tools = store.view_memo(|view| view.tools);
    view! {
        <div class="controls" class:steps=move || tools.get() == Tools::Study>
            <Show when=move || tools.get() == Tools::Game>
                <GameTools />
            </Show>
            <Show when=move || matches!(tools.get(), Tools::Room { .. })>
                <RoomTools />
            </Show>
            <Show when=move || tools.get() == Tools::Review>
                <ReviewTools />
            </Show>
            <Show when=move || tools.get() == Tools::Study>
                <StudyTools />
            </Show>
            <Show when=move || tools.get() == Tools::Setup>
                <SetupButtons />
            </Show>
            <Button icon=Glyph::Share label=t!("share") on_press=move || share(store) />
        </div>
    }
}

/// A button only sends an action. The view says whether that would do anything just now.
#[component]
fn GameTools() -> impl IntoView {
    let store = use_store();
    view! {
        <Button
            icon=Glyph::Plus
            label=t!("new-game")
            on_press=move || store.send(PlayAction::NewGame)
        />
        <Button
            icon=Glyph::Undo
            label=t!("undo")
            disabled=store.view_memo(|view| !view.available.undo)
            on_press=move || store.send(Action::Undo)
        />
        <Button
            icon=Glyph::Bulb
            label=t!("hint")
            disabled=store.view_memo(|view| !view.available.hint)
            on_press=move || store.send(Action::Hint)
        />
    }
}

/// A room has no hints, and a move that has gone stands.
#[component]
fn RoomTools() -> impl IntoView {
    let store = use_store();
    let has_undo = store.view_memo(|view| matches!(view.tools, Tools::Room { has_undo: true, .. }));
    let is_idle =
        store.view_memo(|view| matches!(view.tools, Tools::Room { is_usable: false, .. }));
    view! {
        <Button
            icon=Glyph::Plus
            label=t!("new-game")
            disabled=is_idle
            on_press=move || store.send(PlayAction::NewGame)
        />
        <Show when=move || has_undo.get()>
            <Button
                icon=Glyph::Undo
                label=t!("undo")
                disabled=store.view_memo(|view| !view.available.undo)
                on_press=move || store.send(Action::Undo)
            />
        </Show>
        <Button
            icon=Glyph::Smile
            label=t!("react")
            disabled=is_idle
            on_press=move || store.send(Action::Show(Dialog::Reactions))
        />
    }
}
