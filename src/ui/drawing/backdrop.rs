//! What each kind of board is made of.

use super::lines::{CELL, GridLines, centre, size};
use leptos::prelude::*;
use noughts_rules::{Point, Ruleset};
use noughts_state::board::Design;

/// The part that no move changes. Small boards draw themselves.
#[component]
pub fn Backdrop(ruleset: Ruleset, stones: bool) -> impl IntoView {
    match Design::of(ruleset, stones) {
        Design::Squares | Design::Stones => view! { <GridLines ruleset stones /> }.into_any(),
        Design::Rack => view! { <Rack ruleset /> }.into_any(),
        Design::SmallBoards => ().into_any(),
    }
}

#[component]
fn Rack(ruleset: Ruleset) -> impl IntoView {
    let (width, height) = size(ruleset);
    let centres = ruleset.points().map(|point| centre(point, ruleset));
    let holes: String = centres.map(|(x, y)| format!("M{x} {y}h0")).collect();
    view! {
        <rect class="rack-body" width=width height=height rx=CELL / 3 />
        <path class="holes" d=holes />
    }
}

/// Where a finger or the mouse is, in a rack: the column, from the top down to where a mark lands.
#[component]
pub fn Chute(ruleset: Ruleset, landing: Point) -> impl IntoView {
    let (x, y) = centre(landing, ruleset);
    view! { <path class="chute" d=format!("M{x} {}V{y}", CELL / 2) /> }
}
