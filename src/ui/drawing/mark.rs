//! What a player puts on the board: an X or an O, a disc, a stone, or their own face.

use super::face::drawing_of;
use leptos::prelude::*;
use noughts_rules::Player;
use noughts_state::board::{Design, Pieces};

/// One mark, filling its box.
#[component]
pub fn Mark(side: Player, pieces: Pieces) -> impl IntoView {
    view! {
        <svg class="mark" viewBox="-10 -10 20 20" aria-hidden="true">
            <Marks side pieces centres=vec![(0, 0)] />
        </svg>
    }
}

/// All of one side's marks, as few paths. A cell is 20 units wide.
#[component]
pub fn Marks(side: Player, pieces: Pieces, centres: Vec<(i32, i32)>) -> impl IntoView {
    let at_each = |class: &str, shape: &str| {
        let outline: String = centres.iter().map(|(x, y)| format!("M{x} {y}{shape}")).collect();
        // A length of 1 lets the stylesheet draw any mark in the same time.
        view! { <path class=format!("{class} {}", side.key()) d=outline pathLength="1" /> }
    };
    let layers: &[(&str, &str)] = match (pieces.design, pieces.faces, side) {
        (Design::Stones, ..) => &[("stone", STONE), ("shine", SHINE)],
        (Design::Rack, Some(_), _) => &[("disc", DISC)],
        (Design::Rack, None, Player::X) => &[("disc", DISC), ("stamp", SMALL_CROSS)],
        (Design::Rack, None, Player::O) => &[("disc", DISC), ("stamp", SMALL_RING)],
        (_, Some(_), _) => &[],
        (_, None, Player::X) => &[("ink", CROSS)],
        (_, None, Player::O) => &[("ink", RING)],
    };
    let reach = if pieces.design == Design::Rack { 7 } else { 8 };
    let faces = pieces.faces.map(|faces| {
        let face = |&(x, y): &(i32, i32)| view! {
            <svg class="animal" x=x - reach y=y - reach width=2 * reach height=2 * reach inner_html=drawing_of(faces[side]) />
        };
        centres.iter().map(face).collect_view()
    });
    view! {
        {layers.iter().map(|(class, shape)| at_each(class, shape)).collect_view()}
        {faces}
    }
}

const CROSS: &str = "m-5-5l10 10m0-10l-10 10";
const RING: &str = "m0-5.6a5.6 5.6 0 0 0 0 11.2a5.6 5.6 0 0 0 0-11.2";
const SMALL_CROSS: &str = "m-3-3l6 6m0-6l-6 6";
const SMALL_RING: &str = "m0-3.4a3.4 3.4 0 0 0 0 6.8a3.4 3.4 0 0 0 0-6.8";
const DISC: &str = "m0-8.6a8.6 8.6 0 0 0 0 17.2a8.6 8.6 0 0 0 0-17.2";
const STONE: &str = "m0-9.2a9.2 9.2 0 0 0 0 18.4a9.2 9.2 0 0 0 0-18.4";
const SHINE: &str = "m-6.2-2a6.5 6.5 0 0 1 4.2-4.2";
