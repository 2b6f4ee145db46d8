//! The row that takes the place of the choice of opponent during a review or a puzzle.

use super::{
    icons::Icon,
    store::Store,
    widgets::{button, element, live, text},
    words,
};
use crate::browser;
use leptos::prelude::*;
use noughts::{
    Player,
    advice::{Note, Review},
    state::{Action, State},
};
use std::{fmt::Write, time::Duration};

/// Which set of controls the page shows.
#[derive(Clone, Copy, PartialEq)]
pub enum Mode {
    Game,
    /// Waiting for a puzzle.
    Composing,
    Puzzle,
    /// Waiting for a review.
    Judging,
    Review,
    /// Playing on from a reviewed position.
    Branch,
}

pub fn mode(state: &State) -> Mode {
    match &state.reviewing {
        _ if state.ordered.is_some() => Mode::Composing,
        Some(reviewing) if reviewing.branch.is_some() => Mode::Branch,
        Some(reviewing) if reviewing.review.is_some() => Mode::Review,
        Some(_) => Mode::Judging,
        None if state.desk.attempt.is_some() => Mode::Puzzle,
        None => Mode::Game,
    }
}

pub fn title(store: Store) -> Vec<AnyView> {
    vec![text("p", "lesson-title", move || words::lesson_title(&store.state()))]
}

pub fn progress(store: Store) -> Vec<AnyView> {
    let percent = move || {
        let state = store.state();
        let done = state
            .reviewing
            .as_ref()
            .map(|reviewing| 100 * reviewing.judged.len() / (reviewing.game.moves().len() + 1));
        done.map(|percent| percent.to_string())
    };
    vec![view! { <progress aria-label="Moves checked" max="100" value=live(percent) /> }.into_any()]
}

/// Buttons either side of a strip that shows who was winning, with a slider laid over it.
pub fn stepper(store: Store) -> Vec<AnyView> {
    let Some(review) =
        store.peek().reviewing.as_ref().and_then(|reviewing| reviewing.review.clone())
    else {
        return Vec::new();
    };
    let last = review.notes.len();
    let step = move || store.state().reviewing.as_ref().map_or(0, |reviewing| reviewing.step);
    let slider = view! {
        <input
            type="range"
            aria-label="Move"
            style=("--bars", (last + 1).to_string())
            max=last.to_string()
            aria-valuetext=live(move || Some(words::standing(&store.state())))
            prop:value=live(move || step().to_string())
            on:input=move |event| store.send(Action::Step(event_target_value(&event).parse().unwrap_or(0)))
        />
    };
    set_timeout(|| browser::focus(".strip input"), Duration::ZERO);
    let sides = [Player::X, Player::O].map(|player| Icon::Mark(player).view());
    let strip = vec![chart(&review), slider.into_any()];
    vec![
        button("Previous move", move || step_by(store, -1))
            .icon(Icon::Previous)
            .class("icon-only")
            .enabled(move || step() > 0)
            .view(),
        element("div", "sides", sides.into()),
        element("div", "strip", strip),
        button("Next move", move || step_by(store, 1))
            .icon(Icon::Next)
            .class("icon-only")
            .enabled(move || step() < last)
            .view(),
    ]
}

pub fn step_by(store: Store, moves: isize) {
    let step = store.peek().reviewing.as_ref().map_or(0, |reviewing| reviewing.step);
    store.send(Action::Step(step.saturating_add_signed(moves)));
}

/// A bar for each position: up for X and down for O, solid when proved. Dots mark flawed moves.
fn chart(review: &Review) -> AnyView {
    let classes = ["x", "x guess", "o", "o guess", "level", "flaws"];
    let mut paths: [String; 6] = Default::default();
    let _ = write!(paths[4], "M0 0H{}", review.notes.len());
    for (moves, judged) in review.judgements.iter().enumerate() {
        let lead =
            (judged.chance as i32 - 50) * if Player::after(moves) == Player::X { 1 } else { -1 };
        let kind = 2 * usize::from(lead < 0) + usize::from(judged.value.is_none());
        let _ = write!(paths[kind], "M{moves} 0m-.42 0v{}h.84V0", -lead);
        if moves > 0 && review.notes[moves - 1] != Note::Plain {
            let _ = write!(paths[5], "M{moves} 0h.001");
        }
    }
    let paths: String = classes
        .iter()
        .zip(paths)
        .map(|(class, path)| format!(r#"<path class="{class}" d="{path}"/>"#))
        .collect();
    let canvas = format!("-.5 -50 {} 100", review.judgements.len());
    // Only numbers go into this markup.
    view! { <svg viewBox=canvas preserveAspectRatio="none" aria-hidden="true" inner_html=paths /> }
        .into_any()
}
