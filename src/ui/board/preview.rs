//! What a move would do, shown while it is only pointed at.

use crate::ui::drawing::{Chute, Marks, NextBoard, centre};
use leptos::prelude::*;
use noughts_rules::{Game, Point};
use noughts_state::board::{Design, Pieces};

#[component]
pub fn Preview(game: Memo<Game>, pieces: Pieces, pointed: Memo<Option<Point>>) -> impl IntoView {
    move || {
        let (point, position) = (pointed.get()?, game.read().position().clone());
        let (ruleset, side, target) =
            (position.ruleset(), position.to_play(), position.target(point));
        let small_boards = position.after(target)?.small_boards();
        let next_boards = small_boards.into_iter().filter(|board| board.is_lit);
        Some(view! {
            <g class=format!("aim {}", side.key())>
                {(pieces.design == Design::Rack).then(|| view! { <Chute ruleset landing=target /> })}
                {next_boards.map(|board| view! { <NextBoard ruleset board /> }).collect_view()}
                <g class="ghost">
                    <Marks side pieces centres=vec![centre(target, ruleset)] />
                </g>
            </g>
        })
    }
}
