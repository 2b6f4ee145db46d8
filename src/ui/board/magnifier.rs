//! Shows the cells that a finger hides, in a corner of the board that it does not.

use crate::ui::drawing::CloseUp;
use leptos::prelude::*;
use noughts_rules::{Game, Point};
use noughts_state::board::Pieces;

#[component]
pub fn Magnifier(game: Memo<Game>, pieces: Pieces, pointed: Memo<Option<Point>>) -> impl IntoView {
    move || {
        let (point, game) = (pointed.get()?, game.get());
        let (width, height) = (game.ruleset().width() as f64, game.ruleset().height() as f64);
        // It takes the side with more room, in cells. A tall board leaves some beyond its right edge.
        let room_on_left = f64::from(point.column()) + 0.5;
        let room_on_right = width - room_on_left + (height - width).max(0.0) / 2.0;
        let is_on_right = room_on_right > room_on_left;
        Some(view! {
            <div
                class="magnifier"
                class:on-right=is_on_right
                style:--across=room_on_left.to_string()
                aria-hidden="true"
            >
                <CloseUp game pieces point />
            </div>
        })
    }
}
