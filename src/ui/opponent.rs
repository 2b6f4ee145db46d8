//! The choice between two players and the computer, and its level.

use super::{
    lesson::{self, Mode},
    store::Store,
    widgets::{button, dynamic, element, live, select},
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
    let mode = store.memo(lesson::mode);
    let row = move || match mode.get() {
        Mode::Game => choice(store),
        Mode::Judging => lesson::progress(store),
        Mode::Review => lesson::stepper(store),
        Mode::Composing | Mode::Puzzle | Mode::Branch => lesson::title(store),
    };
    element("div", "opponent", vec![dynamic(row)])
}

fn choice(store: Store) -> Vec<AnyView> {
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
    vec![element("div", "segments", modes), level]
}
