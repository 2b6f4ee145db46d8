use leptos::prelude::*;
use noughts_rules::Player;

/// One mark, filling its box.
#[component]
pub fn Mark(side: Player, stones: bool) -> impl IntoView {
    view! {
        <svg class="mark" viewBox="-10 -10 20 20" aria-hidden="true">
            <Marks side stones centres=vec![(0, 0)] />
        </svg>
    }
}

/// All of one side's marks, as few paths. A cell is 20 units wide.
#[component]
pub fn Marks(side: Player, stones: bool, centres: Vec<(i32, i32)>) -> impl IntoView {
    let at_each = |shape: &str| -> String {
        centres.iter().map(|(x, y)| format!("M{x} {y}{shape}")).collect()
    };
    let (class, shape) = match (stones, side) {
        (false, Player::X) => ("ink x", "m-5-5l10 10m0-10l-10 10"),
        (false, Player::O) => ("ink o", "m0-5.6a5.6 5.6 0 0 0 0 11.2a5.6 5.6 0 0 0 0-11.2"),
        (true, Player::X) => ("stone x", STONE),
        (true, Player::O) => ("stone o", STONE),
    };
    view! {
        // A length of 1 lets the stylesheet draw any mark in the same time.
        <path class=class d=at_each(shape) pathLength="1" />
        {stones
            .then(|| view! { <path class="shine" d=at_each("m-6.2-2a6.5 6.5 0 0 1 4.2-4.2") /> })}
    }
}

const STONE: &str = "m0-9.2a9.2 9.2 0 0 0 0 18.4a9.2 9.2 0 0 0 0-18.4";
