//! Six pictures are all that friends can say to each other.

use crate::ui::{store::use_store, words::write};
use leptos::prelude::*;
use noughts_state::{Reaction, screens::far_away::RoomAction, words::names};

macro_rules! drawing {
    ($name:literal) => {
        include_str!(concat!("../../../assets/reactions/", $name, ".svg"))
    };
}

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

#[component]
pub fn ReactionPicture(reaction: Reaction) -> impl IntoView {
    let svg = match reaction {
        Reaction::Hello => drawing!("hello"),
        Reaction::WellPlayed => drawing!("well-played"),
        Reaction::Laugh => drawing!("laugh"),
        Reaction::Wow => drawing!("wow"),
        Reaction::Thinking => drawing!("thinking"),
        Reaction::Oops => drawing!("oops"),
    };
    view! { <span class="face reaction" aria-hidden="true" inner_html=svg></span> }
}
