use leptos::prelude::*;
use noughts_rules::Level;
use noughts_state::{Avatar, Face, Reaction, view::Mood};

macro_rules! drawing {
    ($name:literal) => {
        include_str!(concat!("../../../assets/", $name, ".svg"))
    };
}

/// Each drawing holds every mood, and the stylesheet shows one.
pub fn drawing_of(avatar: Avatar) -> &'static str {
    match avatar {
        Avatar::Animal(Face::Fox) => drawing!("faces/fox"),
        Avatar::Animal(Face::Frog) => drawing!("faces/frog"),
        Avatar::Animal(Face::Owl) => drawing!("faces/owl"),
        Avatar::Animal(Face::Bear) => drawing!("faces/bear"),
        Avatar::Animal(Face::Cat) => drawing!("faces/cat"),
        Avatar::Animal(Face::Rabbit) => drawing!("faces/rabbit"),
        Avatar::Animal(Face::Panda) => drawing!("faces/panda"),
        Avatar::Animal(Face::Pig) => drawing!("faces/pig"),
        Avatar::Robot(Level::Buddy) => drawing!("faces/buddy"),
        Avatar::Robot(Level::Beginner) => drawing!("faces/beginner"),
        Avatar::Robot(Level::Easy) => drawing!("faces/easy"),
        Avatar::Robot(Level::Medium) => drawing!("faces/medium"),
        Avatar::Robot(Level::Hard) => drawing!("faces/hard"),
        Avatar::Robot(Level::Best) => drawing!("faces/best"),
    }
}

#[component]
pub fn PlayerFace(avatar: Avatar, #[prop(optional, into)] mood: Signal<Mood>) -> impl IntoView {
    view! {
        <span class="face" aria-hidden="true" data-mood=move || mood.get().key() inner_html=drawing_of(avatar)></span>
    }
}

#[component]
pub fn PersonFace(face: Face) -> impl IntoView {
    view! { <PlayerFace avatar=Avatar::Animal(face) /> }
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
