//! The friends whom there are rooms with, and the way to invite another.

use super::{profile::ProfileFields, ways::Ways};
use crate::ui::{
    drawing::PersonFace,
    store::use_store,
    widgets::Button,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    Action, Destination, Dialog, Id,
    screens::far_away::{RoomAction, RoomEntry, entries},
    view::Glyph,
};

#[component]
pub fn FarAway() -> impl IntoView {
    let store = use_store();
    let rooms = store.memo(|state| entries(state.library()));
    let profile = RwSignal::new(store.peek(|state| state.suggested_profile(true)));
    let list = move || rooms.get().into_iter().map(|entry| view! { <Room entry /> }).collect_view();
    view! {
        <ul class="rooms">{list}</ul>
        <h3>{t!("invite-a-friend")}</h3>
        <ProfileFields profile is_for_new_room=true />
        <Ways
            live=t!("play-live")
            on_choose=move |way| store.send(RoomAction::Invite(way, profile.get_untracked()))
        />
    }
}

#[component]
fn Room(entry: RoomEntry) -> impl IntoView {
    let store = use_store();
    let RoomEntry { id, name, face, standing, details, is_own_turn } = entry;
    view! {
        <li id=format!("room-{id}")>
            <button
                type="button"
                class=if is_own_turn { "tile own-turn" } else { "tile" }
                on:click=move |_| store.send(Destination::Room(id))
            >
                <PersonFace face />
                <span class="words">
                    <bdi class="name">{write(&name)}</bdi>
                    " "
                    <span>{write(&standing)}</span>
                    " "
                    <small>{write(&details)}</small>
                </span>
            </button>
            <Button
                class="icon-only quiet"
                icon=Glyph::Trash
                label=t!("leave-room")
                on_press=store.sender(Action::Show(Dialog::LeaveRoom(id)))
            />
        </li>
    }
}

/// A secret that is forgotten cannot be had back, so this asks first.
#[component]
pub fn LeaveRoom(id: Id) -> impl IntoView {
    let store = use_store();
    let rooms = store.peek(|state| entries(state.library()));
    let name =
        rooms.into_iter().find(|room| room.id == id).map(|room| room.name).unwrap_or_default();
    let is_told = store.memo(move |state| {
        state.far_away().is_some_and(|open| open.id() == id)
            && state.room_panel().is_some_and(|panel| panel.can_tell_friend)
    });
    view! {
        <p class="wrapped">{t!("leave-room-help", name = name)}</p>
        <p class="aside">{move || (!is_told.get()).then(|| t!("leave-untold"))}</p>
        <div class="row">
            <Button class="primary" label=t!("cancel") on_press=store.sender(Action::Back) />
            <Button icon=Glyph::Trash label=t!("leave") on_press=store.sender(RoomAction::Leave(id)) />
        </div>
    }
}
