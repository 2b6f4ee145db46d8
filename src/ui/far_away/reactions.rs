//! Six pictures are all that friends can say to each other.

use crate::ui::{drawing::ReactionPicture, store::use_store, words::write};
use leptos::prelude::*;
use noughts_state::{Reaction, screens::far_away::RoomAction, words::names};

#[component]
pub fn Reactions() -> impl IntoView {
    let store = use_store();
    let tile = move |reaction: Reaction| {
        view! {
            <button type="button" class="tile" on:click=move |_| store.send(RoomAction::React(reaction))>
                <ReactionPicture reaction />
                {write(&names::reaction(reaction))}
            </button>
        }
    };
    view! { <div class="faces reactions">{Reaction::ALL.map(tile)}</div> }
}
