//! The name and the face that a friend sees.

use crate::ui::{play::NameAndFace, store::use_store, widgets::Button, words::t};
use leptos::prelude::*;
use noughts_state::{Profile, screens::far_away::RoomAction, view::Glyph};

/// Edits a profile that is sent only when a button is pressed.
#[component]
pub fn ProfileFields(profile: RwSignal<Profile>, is_for_new_room: bool) -> impl IntoView {
    let panel = use_store().peek(|state| state.room_panel()).filter(|_| !is_for_new_room);
    let friends_face = panel.map(|panel| panel.faces[1]);
    view! {
        <div class="person">
            <NameAndFace
                name=profile.get_untracked().name
                placeholder=t!("name-optional")
                chosen=Signal::derive(move || Some(profile.read().face))
                is_free=Callback::new(move |face| Some(face) != friends_face)
                on_name=Callback::new(move |name| profile.write().name = name)
                on_face=Callback::new(move |face| profile.write().face = face)
            />
        </div>
    }
}

#[component]
pub fn OwnProfile() -> impl IntoView {
    let store = use_store();
    let profile = RwSignal::new(store.peek(|state| state.suggested_profile(false)));
    let introduce = move || store.send(RoomAction::Introduce(profile.get_untracked()));
    view! {
        <form
            class="stack"
            on:submit=move |event| {
                event.prevent_default();
                introduce();
            }
        >
            <ProfileFields profile is_for_new_room=false />
            <Button class="primary" icon=Glyph::Tick label=t!("done") on_press=introduce />
        </form>
    }
}
