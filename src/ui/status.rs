use super::{
    icons::Icon,
    lesson::{self, Mode},
    node::{element, live, text},
    store::Store,
    words,
};
use leptos::prelude::*;
use noughts::{Outcome, Player, state::State};

#[component]
pub fn Status() -> impl IntoView {
    let store = Store::get();
    let line = |selector, derive: fn(&State) -> String| {
        text(selector, live(move || derive(&store.state())))
    };
    let headline = element("p.headline")
        .child(store.show(subject, |mark| {
            mark.map(|player| Icon::Mark(player).node()).into_iter().collect()
        }))
        .child(line("bdi.name", |state| words::headline(state).0))
        .child(line("span", |state| words::headline(state).1));
    let class = move || if store.state().is_thinking() { "status thinking" } else { "status" };
    element("div")
        .set("role", "status")
        .bind("class", live(move || Some(class().into())))
        .bind("data-state", live(move || Some(phase(&store.state()).into())))
        .child(line("p.spoken", words::last_move))
        .child(headline)
        .child(line("p.remark", words::remark))
        .view()
}

/// Whose mark stands beside the headline.
fn subject(state: &State) -> Option<Player> {
    match state.round().outcome() {
        _ if !matches!(lesson::mode(state), Mode::Game | Mode::Puzzle | Mode::Branch) => None,
        None => state.round().turn(),
        Some(Outcome::Won(player)) => Some(player),
        Some(Outcome::Draw) => None,
    }
}

fn phase(state: &State) -> &'static str {
    match (state.round().outcome(), state.game().position().to_play()) {
        (None, Player::X) => "x-to-play",
        (None, Player::O) => "o-to-play",
        (Some(Outcome::Won(Player::X)), _) => "x-won",
        (Some(Outcome::Won(Player::O)), _) => "o-won",
        (Some(Outcome::Draw), _) => "draw",
    }
}
