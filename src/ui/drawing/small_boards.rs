//! Boards within the board: a tile behind each, and a large mark over those that are won.

use super::{
    lines::{CELL, centre},
    mark::Marks,
};
use leptos::prelude::*;
use noughts_rules::{Game, Outcome, Point, Ruleset, SmallBoard};
use noughts_state::board::Pieces;

/// From a tile's centre to its edge, which leaves a gap between tiles.
const REACH: i32 = 3 * CELL / 2 - 1;

#[component]
pub fn Tile(ruleset: Ruleset, board: SmallBoard) -> impl IntoView {
    let class = match board.outcome {
        Some(Outcome::Won(side)) => format!("small-board won {}", side.key()),
        Some(Outcome::Draw) => "small-board full".into(),
        None if board.is_lit => "small-board lit".into(),
        None => "small-board".into(),
    };
    view! {
        <g class=class transform=moved_to(board.centre, ruleset)>
            <Square />
            <path class="grid-lines" d="M-10-25v50m20 0v-50M-25-10h50m0 20h-50" />
        </g>
    }
}

/// A dashed edge around a board where the reply could go.
#[component]
pub fn NextBoard(ruleset: Ruleset, board: SmallBoard) -> impl IntoView {
    view! {
        <g class="next-board" transform=moved_to(board.centre, ruleset)>
            <Square />
        </g>
    }
}

#[component]
pub fn LargeMark(ruleset: Ruleset, pieces: Pieces, board: SmallBoard) -> impl IntoView {
    let Some(Outcome::Won(side)) = board.outcome else { return None };
    Some(view! {
        <g class="large-mark" transform=format!("{} scale(3.2)", moved_to(board.centre, ruleset))>
            <Marks side pieces centres=vec![(0, 0)] />
        </g>
    })
}

/// An arrow from the last move to the board that it sends the reply to.
#[component]
pub fn Sending(game: Game) -> impl IntoView {
    let lit: Vec<_> =
        game.position().small_boards().into_iter().filter(|board| board.is_lit).collect();
    let (&last, &[board]) = (game.moves().last()?, &lit[..]) else { return None };
    let [(x, y), (to_x, to_y)] = [last, board.centre].map(|point| centre(point, game.ruleset()));
    let (across, down) = (f64::from(to_x - x), f64::from(to_y - y));
    let (length, angle) = (across.hypot(down), down.atan2(across).to_degrees());
    (!board.contains(last)).then(|| {
        view! {
            <path
                class="sending"
                transform=format!("translate({x} {y}) rotate({})", angle as i32)
                d=format!("M11 0H{}m-7-6l7 6-7 6", length as i32)
            />
        }
    })
}

#[component]
fn Square() -> impl IntoView {
    view! { <rect x=-REACH y=-REACH width=2 * REACH height=2 * REACH rx=CELL / 4 /> }
}

fn moved_to(point: Point, ruleset: Ruleset) -> String {
    let (x, y) = centre(point, ruleset);
    format!("translate({x} {y})")
}
