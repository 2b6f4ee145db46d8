//! The two ends of an invitation to play live.

use super::{profile::ProfileFields, ways::Ways};
use crate::ui::{
    drawing::{Icon, PersonFace, QrCode},
    effects::{Message, send_to_friend},
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{Notice, screens::far_away::RoomAction, view::Glyph};

/// It closes by itself when the friend joins.
#[component]
pub fn Invitation() -> impl IntoView {
    let store = use_store();
    let face = store.peek(|state| state.room_panel())?.faces[0];
    let link = store.memo(|state| Message::for_friend(state).link().to_owned());
    let trouble = store
        .memo(|state| state.room_panel().map(|panel| write(&panel.trouble)).unwrap_or_default());
    let remark = store.memo(|state| match state.feedback().notice {
        Some(Notice::LetterCopied) => t!("copied"),
        _ => t!("invitation-help"),
    });
    Some(view! {
        <div class="meeting" aria-hidden="true">
            <PersonFace face />
            <i></i><i></i><i></i>
            <Icon glyph=Glyph::Question />
        </div>
        <div class="invitation">
            {move || view! { <QrCode text=link.get() label=t!("invitation-code") /> }}
            <strong>{t!("awaiting-friend")}</strong>
            <p class="aside" aria-live="polite">{remark}</p>
            <p class="address" dir="ltr" lang="zxx" data-invitation=link>{link}</p>
        </div>
        <p class="aside trouble" role=move || (!trouble.read().is_empty()).then_some("alert")>{trouble}</p>
        <Button class="primary" icon=Glyph::Share label=t!("send-invitation") on_press=move || send_to_friend(store) />
    })
}

#[component]
pub fn Join() -> impl IntoView {
    let store = use_store();
    let panel = store.peek(|state| state.room_panel())?;
    let profile = RwSignal::new(store.peek(|state| state.suggested_profile(false)));
    Some(view! {
        <div class="meeting"><PersonFace face=panel.faces[1] /></div>
        <p class="verdict">{t!("invites-you", name = panel.friend)}</p>
        <ProfileFields profile is_for_new_room=false />
        <Ways
            live=t!("join")
            on_choose=move |way| store.send(RoomAction::Join(way, profile.get_untracked()))
        />
    })
}
