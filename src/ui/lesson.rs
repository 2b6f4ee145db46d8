//! The row that takes the place of the choice of opponent during a review or a puzzle.

use super::{
    icons::Icon,
    node::{Node, drawing, element, live, text},
    store::Store,
    widgets::icon_button,
    words,
};
use crate::browser;
use noughts::{
    Player,
    protocol::{Note, Review},
    state::{Action, State},
};
use std::fmt::Write;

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

pub fn title(store: Store) -> Vec<Node> {
    vec![text("p.lesson-title", live(move || words::lesson_title(&store.state())))]
}

pub fn progress(store: Store) -> Vec<Node> {
    let percent = move || {
        let state = store.state();
        let done = state
            .reviewing
            .as_ref()
            .map(|reviewing| 100 * reviewing.judged.len() / (reviewing.game.moves().len() + 1));
        done.map(|percent| percent.to_string())
    };
    vec![
        element("progress")
            .set("aria-label", "Moves checked")
            .set("max", "100")
            .bind("value", live(percent)),
    ]
}

/// Buttons either side of a strip that shows who was winning, with a slider laid over it.
pub fn stepper(store: Store) -> Vec<Node> {
    let Some(review) =
        store.peek().reviewing.as_ref().and_then(|reviewing| reviewing.review.clone())
    else {
        return Vec::new();
    };
    let last = review.notes.len();
    let step = move || store.state().reviewing.as_ref().map_or(0, |reviewing| reviewing.step);
    let slide = move |text: String| {
        store.send(Action::Step(text.parse().unwrap_or(0)));
        None
    };
    let slider = element("input")
        .set("type", "range")
        .set("aria-label", "Move")
        .set("max", &last.to_string())
        .variable("--bars", last + 1)
        .bind("aria-valuetext", live(move || Some(words::standing(&store.state()))))
        .bind_property("value", live(move || step().into()))
        .on_edit(Box::new(slide));
    browser::after(0, Box::new(|| browser::focus(".strip input")));
    vec![
        icon_button(Icon::Previous, "Previous move", Box::new(move || step_by(store, -1)))
            .enabled(live(move || step() > 0)),
        element("div.sides")
            .child(Icon::Mark(Player::X).node())
            .child(Icon::Mark(Player::O).node()),
        chart(&review).child(slider),
        icon_button(Icon::Next, "Next move", Box::new(move || step_by(store, 1)))
            .enabled(live(move || step() < last)),
    ]
}

pub fn step_by(store: Store, moves: isize) {
    let step = store.peek().reviewing.as_ref().map_or(0, |reviewing| reviewing.step);
    store.send(Action::Step(step.saturating_add_signed(moves)));
}

/// A bar for each position: up for X and down for O, solid when proved. Dots mark flawed moves.
fn chart(review: &Review) -> Node {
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
    let canvas = format!("-.5 -50 {} 100", review.judgements.len());
    element("div.strip").children(
        classes.into_iter().zip(&paths).map(|(class, path)| drawing(class, &canvas, path)),
    )
}
