use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::{Face, Reaction, Seat};

macro_rules! drawing {
    ($name:literal) => {
        include_str!(concat!("../../../assets/", $name, ".svg"))
    };
}

#[component]
pub fn PersonFace(face: Face) -> impl IntoView {
    let svg = match face {
        Face::Fox => drawing!("faces/fox"),
        Face::Frog => drawing!("faces/frog"),
        Face::Owl => drawing!("faces/owl"),
        Face::Bear => drawing!("faces/bear"),
        Face::Cat => drawing!("faces/cat"),
        Face::Rabbit => drawing!("faces/rabbit"),
        Face::Panda => drawing!("faces/panda"),
        Face::Pig => drawing!("faces/pig"),
    };
    view! { <span class="face" aria-hidden="true" inner_html=svg></span> }
}

#[component]
pub fn LevelFace(level: Level) -> impl IntoView {
    let svg = match level {
        Level::Beginner => drawing!("faces/beginner"),
        Level::Easy => drawing!("faces/easy"),
        Level::Medium => drawing!("faces/medium"),
        Level::Hard => drawing!("faces/hard"),
        Level::Best => drawing!("faces/best"),
    };
    view! { <span class="face" aria-hidden="true" inner_html=svg></span> }
}

#[component]
pub fn SeatFace(seat: Seat) -> impl IntoView {
    match seat {
        Seat::Person(person) | Seat::Friend(person) => {
            view! { <PersonFace face=person.face /> }.into_any()
        }
        Seat::Computer(level) => view! { <LevelFace level /> }.into_any(),
    }
}

#[component]
pub fn ReactionPicture(reaction: Reaction) -> impl IntoView {
    let svg = match reaction {
        Reaction::Hello => drawing!("reactions/hello"),
        Reaction::WellPlayed => drawing!("reactions/well-played"),
        Reaction::Laugh => drawing!("reactions/laugh"),
        Reaction::Wow => drawing!("reactions/wow"),
        Reaction::Thinking => drawing!("reactions/thinking"),
        Reaction::Oops => drawing!("reactions/oops"),
    };
    view! { <span class="face reaction" aria-hidden="true" inner_html=svg></span> }
}
