//! The letters below the board, and the numbers beside it.

use leptos::prelude::*;
use noughts_rules::{Point, Ruleset};

#[component]
pub fn Rulers(ruleset: Ruleset) -> impl IntoView {
    let letters = ruleset.points().take(ruleset.width()).map(Point::letter);
    let numbers = (1..=ruleset.height()).rev();
    view! {
        <div class="ruler columns" aria-hidden="true">
            {letters.map(|letter| view! { <span>{letter}</span> }).collect_view()}
        </div>
        <div class="ruler rows" aria-hidden="true">
            {numbers.map(|number| view! { <span>{number}</span> }).collect_view()}
        </div>
    }
}
