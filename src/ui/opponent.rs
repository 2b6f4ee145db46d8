//! The choice between two players and the computer, and its level.

use super::{
    store::Store,
    widgets::{button, element, live, select},
    words::LEVELS,
};
use leptos::prelude::*;
use noughts::{
    rules::{Level, Seat},
    state::Action,
};

#[component]
pub fn Opponent() -> impl IntoView {
    let store = Store::get();
    let choose = move |level: Option<Level>| store.send(Action::ChooseOpponent(level));
    let humans =
        move || store.state().desk.round.seats.iter().filter(|&&seat| seat == Seat::Human).count();
    let play_computer = move || {
        let level = store.peek().level();
        choose(Some(level));
    };
    let modes = vec![
        button("Two players", move || choose(None)).pressed(move || humans() == 2).view(),
        button("Play the computer", play_computer).pressed(move || humans() == 1).view(),
    ];
    let level = select(
        "Level",
        &LEVELS,
        live(move || store.state().level() as usize),
        Box::new(move |index| choose(Some(Level::ALL[index]))),
    );
    element("div", "opponent", vec![element("div", "segments", modes), level])
}
