use super::{
    icons::Icon,
    lesson::{self, Mode},
    store::Store,
    widgets::{dynamic, element, live, text},
    words,
};
use leptos::prelude::*;
use noughts::{Outcome, Player, state::State};

#[component]
pub fn Status() -> impl IntoView {
    let store = Store::get();
    let mark = store.memo(|state| match state.round().outcome() {
        _ if !matches!(lesson::mode(state), Mode::Game | Mode::Puzzle | Mode::Branch) => None,
        None => state.round().turn(),
        Some(Outcome::Won(player)) => Some(player),
        Some(Outcome::Draw) => None,
    });
    let line =
        |tag, class, derive: fn(&State) -> String| text(tag, class, move || derive(&store.state()));
    let headline = vec![
        dynamic(move || mark.get().map(|player| Icon::Mark(player).view()).into_iter().collect()),
        line("bdi", "name", |state| words::headline(state).0),
        line("span", "", |state| words::headline(state).1),
    ];
    let children = vec![
        line("p", "spoken", words::last_move),
        element("p", "headline", headline),
        line("p", "remark", words::remark),
    ];
    view! {
        <div class=live(move || if store.state().is_thinking() { "status thinking" } else { "status" }.to_owned()) role="status" data-state=live(move || Some(phase(&store.state()).to_owned()))>
            {children}
        </div>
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
