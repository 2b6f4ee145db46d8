//! The board: cells go in, and the chosen point comes out.

mod magnifier;
mod preview;
mod rulers;
mod surface;

use super::{
    cell::Cell,
    input::{Pointer, cell_at},
    words::t,
};
use leptos::prelude::*;
use noughts_rules::{Point, Ruleset};
use noughts_state::board::{BoardView, CellLook, Pieces};
use surface::Surface;

/// Draws any game. It knows no rules and no store, so every screen can use it.
#[component]
pub fn Board(
    /// What to draw.
    #[prop(into)]
    board: Signal<BoardView>,
    /// Runs when a cell is clicked or tapped. The parent decides whether that is a move.
    #[prop(into)]
    on_play: Callback<Point>,
    /// Runs when a finger chooses a cell so small that a second tap must confirm it.
    #[prop(into)]
    on_aim: Callback<Point>,
) -> impl IntoView {
    // A memo wakes its readers only when its value changes. So the cells are built again for
    // another kind of board, and never for a move.
    let kind = Memo::new(move |_| {
        board.with(|board| (board.game.ruleset(), board.pieces(), board.has_rulers))
    });
    view! {
        // Cells, arrow keys and coordinates run the same way in every language.
        <div class="stage" dir="ltr">
            {move || {
                let (ruleset, pieces, has_rulers) = kind.get();
                let pointer = Pointer::new(board, on_play, on_aim);
                view! {
                    <Surface board ruleset pieces has_rulers pointer>
                        <Grid board ruleset pieces pointer on_play />
                    </Surface>
                }
            }}
        </div>
    }
}

#[component]
fn Grid(
    board: Signal<BoardView>,
    ruleset: Ruleset,
    pieces: Pieces,
    pointer: Pointer,
    on_play: Callback<Point>,
) -> impl IntoView {
    let (width, height) = (ruleset.width(), ruleset.height());

    // Tab stops at one cell only: the last that had the focus. When that changes, a selector wakes
    // just the old cell and the new one.
    let (cursor, set_cursor) = signal(Point::new(width as u8 / 2, height as u8 / 2));
    let tab_stop = Selector::new(move || cursor.get());

    let cell = |&(point, look): &(Point, ReadSignal<CellLook>)| {
        let tab_stop = tab_stop.clone();
        let is_tab_stop = Signal::derive(move || tab_stop.selected(&point));
        view! { <Cell ruleset point look pieces is_tab_stop on_play /> }
    };
    let cells: Vec<_> = ruleset.points().zip(signal_for_each_cell(board)).collect();
    // Points count from the bottom row, and the page is drawn from the top.
    let rows = cells.chunks(width).rev().enumerate().map(|(above, row)| {
        view! {
            <div role="row" style:--above=above.to_string()>
                {row.iter().map(cell).collect_view()}
            </div>
        }
    });
    view! {
        <div
            role="grid"
            aria-label=t!("board", width = width, height = height)
            on:focusin=move |event| {
                if let Some(point) = cell_at(&event) {
                    set_cursor.set(point);
                }
                pointer.focus(&event);
            }
            on:focusout=move |_| pointer.leave()
            // A finger can slide from cell to cell, so the grid follows it for all of them.
            on:pointerdown=move |event| pointer.press(&event)
            on:pointermove=move |event| pointer.slide(&event)
            on:pointerup=move |event| pointer.release(&event)
            on:pointercancel=move |event| pointer.cancel(&event)
            on:pointerleave=move |_| pointer.leave()
            on:click:capture=move |event| pointer.filter_click(&event)
        >
            {rows.collect_view()}
        </div>
    }
}

/// If each cell read `board`, a move would wake all 400 of them. This wakes those that changed.
fn signal_for_each_cell(board: Signal<BoardView>) -> Vec<ReadSignal<CellLook>> {
    let (looks, setters): (Vec<_>, Vec<_>) =
        board.read_untracked().cells.iter().map(|&look| signal(look)).unzip();
    Effect::new(move || {
        for (set_look, &new) in setters.iter().zip(&board.read().cells) {
            set_look.maybe_update(|look| std::mem::replace(look, new) != new);
        }
    });
    looks
}
