use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::{Face, Seat};

macro_rules! drawing {
    ($name:literal) => {
        include_str!(concat!("../../../assets/faces/", $name, ".svg"))
    };
}

#[component]
pub fn PersonFace(face: Face) -> impl IntoView {
    let svg = match face {
        Face::Fox => drawing!("fox"),
        Face::Frog => drawing!("frog"),
        Face::Owl => drawing!("owl"),
        Face::Bear => drawing!("bear"),
        Face::Cat => drawing!("cat"),
        Face::Rabbit => drawing!("rabbit"),
        Face::Panda => drawing!("panda"),
        Face::Pig => drawing!("pig"),
    };
    view! { <span class="face" aria-hidden="true" inner_html=svg></span> }
}

#[component]
pub fn LevelFace(level: Level) -> impl IntoView {
    let svg = match level {
        Level::Beginner => drawing!("beginner"),
        Level::Easy => drawing!("easy"),
        Level::Medium => drawing!("medium"),
        Level::Hard => drawing!("hard"),
        Level::Best => drawing!("best"),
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
