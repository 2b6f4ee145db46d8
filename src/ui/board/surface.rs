//! What is drawn under, over and around the cells.

use super::{magnifier::Magnifier, preview::Preview, rulers::Rulers};
use crate::ui::{
    drawing::{Backdrop, LargeMark, Tile, WinningBand, view_box},
    input::Pointer,
};
use leptos::prelude::*;
use noughts_rules::Ruleset;
use noughts_state::board::{BoardView, Design, Pieces, is_small};

/// Its `children` are the cells. It is built again for each kind of board.
#[component]
pub fn Surface(
    board: Signal<BoardView>,
    ruleset: Ruleset,
    pieces: Pieces,
    has_rulers: bool,
    pointer: Pointer,
    children: Children,
) -> impl IntoView {
    let design = pieces.design;
    let game = Memo::new(move |_| board.read().game.clone());
    let small_boards = Memo::new(move |_| game.read().position().small_boards());
    let finished =
        Memo::new(move |_| game.with(|game| game.position().outcome().map(|_| game.clone())));
    // Where the move is previewed on the board, a magnifier would only hide the preview.
    let has_preview = matches!(design, Design::Rack | Design::SmallBoards);
    let pointed =
        Memo::new(move |_| if has_preview { pointer.previewed() } else { pointer.magnified() });
    view! {
        <div
            class=format!("surface {}", design.class())
            class:large=!is_small(ruleset)
            class:ruled=has_rulers
            class:refusing=move || board.read().is_refusing()
            class:over=move || finished.read().is_some()
            style:--columns=ruleset.width().to_string()
            style:--rows=ruleset.height().to_string()
        >
            <div class="frame">
                <svg class="backdrop" viewBox=view_box(ruleset) aria-hidden="true">
                    <Backdrop ruleset stones=pieces.are_stones() />
                    <For each=move || small_boards.get() key=|board| *board let:board>
                        <Tile ruleset board />
                    </For>
                    {move || finished.get().map(|game| view! { <WinningBand game /> })}
                    {has_preview.then(|| view! { <Preview game pieces pointed /> })}
                </svg>
                {children()}
                <Show when=move || !small_boards.read().is_empty()>
                    <svg class="backdrop overlay" viewBox=view_box(ruleset) aria-hidden="true">
                        <For
                            each=move || small_boards.get()
                            key=|board| (board.centre, board.outcome)
                            let:board
                        >
                            <LargeMark ruleset pieces board />
                        </For>
                    </svg>
                </Show>
                {has_rulers.then(|| view! { <Rulers ruleset /> })}
                {(!has_preview).then(|| view! { <Magnifier game pieces pointed /> })}
            </div>
        </div>
    }
}
