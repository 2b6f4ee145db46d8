//! The ways to end a game before the board does.

use crate::ui::{panels::StepButtons, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{Action, Dialog, screens::play::PlayAction, view::Glyph};

/// In the match's options, while there is a game to end.
#[component]
pub fn EndingButtons() -> impl IntoView {
    let store = use_store();
    let can_end = store.memo(|state| !state.play().resigners().is_empty());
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
    let (resign, label, action): (fn(_) -> _, _, Action) = match is_leaving {
        true => (PlayAction::ResignAndStartAgain, t!("keep-for-later"), PlayAction::NewGame.into()),
        false => (PlayAction::Resign, t!("keep-playing"), Action::CloseDialog),
    };
    view! {
        <Button class="primary" icon=if is_leaving { Glyph::Pause } else { Glyph::Play } label on_press=store.sender(action) />
        <StepButtons steps=store.peek(|state| state.play().resignations(state.library(), resign)) />
    }
}
