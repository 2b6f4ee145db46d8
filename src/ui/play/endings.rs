//! The ways to end a game before the board does.

use crate::ui::{panels::StepButtons, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{Action, Dialog, screens::play::PlayAction, view::Glyph};

/// In the match's options, while there is a game to end.
#[component]
pub fn EndingButtons() -> impl IntoView {
    let store = use_store();
    let can_end = store.memo(|state| !state.resignations(PlayAction::Resign).is_empty());
    view! {
        <Show when=move || can_end.get()>
            <div class="row">
                <Button icon=Glyph::Flag label=t!("resign") on_press=store.sender(Action::Show(Dialog::Resign)) />
                <Button icon=Glyph::Equals label=t!("offer-draw") on_press=store.sender(PlayAction::OfferDraw) />
            </div>
        </Show>
    }
}

/// Asks who resigns. With `is_leaving`, a new game follows, and this one may be kept instead.
#[component]
pub fn Resign(is_leaving: bool) -> impl IntoView {
    let store = use_store();
    let resign: fn(_) -> _ =
        if is_leaving { PlayAction::ResignAndStartAgain } else { PlayAction::Resign };
    // A room has one game at a time, so it can keep none for later.
    let (icon, label, action) = match is_leaving && store.peek(|state| state.far_away().is_none()) {
        true => (Glyph::Pause, t!("keep-for-later"), PlayAction::NewGame.into()),
        false => (Glyph::Play, t!("keep-playing"), Action::CloseDialog),
    };
    view! {
        <Button class="primary" icon label on_press=store.sender(action) />
        <StepButtons steps=store.peek(|state| state.resignations(resign)) />
    }
}
