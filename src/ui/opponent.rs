//! The choice between two players and the computer, and its level.

use super::{
    lesson::{self, Mode},
    node::{Node, element, live},
    store::Store,
    widgets::{button, select},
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

    let row = move |mode| match mode {
        Mode::Game => choice(store),
        Mode::Judging => lesson::progress(store),
        Mode::Review => lesson::stepper(store),
        Mode::Composing | Mode::Puzzle | Mode::Branch => lesson::title(store),
    };
    element("div.opponent").child(store.show(lesson::mode, row)).view()
}

fn choice(store: Store) -> Vec<Node> {
    let choose = move |level: Option<Level>| store.send(Action::ChooseOpponent(level));
    let humans =
        move || store.state().desk.round.seats.iter().filter(|&&seat| seat == Seat::Human).count();
    let play_computer = move || {
        let level = store.peek().level();
        choose(Some(level));
    };
    let modes = element("div.segments")
        .child(
            button("button", None, "Two players", Box::new(move || choose(None)))
                .pressed(live(move || humans() == 2)),
        )
        .child(
            button("button", None, "Play the computer", Box::new(play_computer))
                .pressed(live(move || humans() == 1)),
        );
    let level = select(
        "Level",
        &LEVELS,
        live(move || store.state().level() as usize),
        Box::new(move |index| store.send(Action::ChooseLevel(Level::ALL[index]))),
    );
    vec![modes, level]
}
