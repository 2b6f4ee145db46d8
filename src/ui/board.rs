use super::{
    cell::Cell,
    drawing::{Backdrop, Design, LargeMark, Loupe, Tile, WinningBand, view_box},
    input::{Pointer, cell_at},
    looks::{cell_looks, has_coordinates, is_small},
    preview::Preview,
    store::use_store,
    words::t,
};
use leptos::prelude::*;
use noughts_rules::{Point, Ruleset};
use noughts_state::{Action, Notice, State};

/// The live board, on its surface.
#[component]
pub fn Board() -> impl IntoView {
    let store = use_store();
    let kind = store.memo(|state| {
        let ruleset = state.game().ruleset();
        // A study names its moves, so every board has coordinates there.
        (ruleset, state.shows_stones(), has_coordinates(ruleset) || state.study().is_some())
    });
    view! {
        // Cells, arrow keys and coordinates run the same way in every language.
        <div class="stage" dir="ltr">
            {move || {
                let (ruleset, stones, ruled) = kind.get();
                view! { <Surface ruleset stones ruled /> }
            }}
        </div>
    }
}

/// Built afresh for each size of board.
#[component]
fn Surface(ruleset: Ruleset, stones: bool, ruled: bool) -> impl IntoView {
    let store = use_store();
    let (pointer, design) = (Pointer::new(store), Design::of(ruleset, stones));
    let boards = store.memo(|state| state.game().position().small_boards());
    let finished = store.memo(|state| state.turn().is_none().then(|| state.game().clone()));
    let aimed = store.memo(|state| match state.notice {
        Some(Notice::Aimed(point)) => Some(point),
        _ => None,
    });
    let confirm = move |_| {
        aimed.get_untracked().into_iter().for_each(|point| store.send(Action::Play(point)))
    };
    // Where the move is previewed on the board, a magnifier would only hide the status.
    let has_preview = matches!(design, Design::Rack | Design::SmallBoards);
    let pointed = Signal::derive(move || pointer.pointed_at().or(aimed.get()));
    let magnified = move || {
        let point = pointer.under_finger().or(aimed.get()).filter(|_| !has_preview)?;
        let game = store.peek(|state| state.game().clone());
        Some(view! { <Loupe game stones point on:click=confirm /> })
    };
    view! {
        <div
            class=format!("surface {}", design.class())
            class:large=!is_small(ruleset)
            class:ruled=ruled
            class:refusing=store.memo(|state| matches!(state.notice, Some(Notice::Refused(..))))
            class:over=move || finished.read().is_some()
            style:--columns=ruleset.width().to_string()
            style:--rows=ruleset.height().to_string()
        >
            <div class="frame">
                <svg class="backdrop" viewBox=view_box(ruleset) aria-hidden="true">
                    <Backdrop ruleset stones />
                    <For each=move || boards.get() key=|board| *board let:board>
                        <Tile ruleset board />
                    </For>
                    {move || finished.get().map(|game| view! { <WinningBand game /> })}
                    {has_preview.then(|| view! { <Preview design pointed /> })}
                </svg>
                <Grid ruleset stones pointer />
                <Show when=move || !boards.read().is_empty()>
                    <svg class="backdrop overlay" viewBox=view_box(ruleset) aria-hidden="true">
                        <For each=move || boards.get() key=|board| (board.centre, board.outcome) let:board>
                            <LargeMark ruleset board />
                        </For>
                    </svg>
                </Show>
                {ruled.then(|| view! { <Rulers ruleset /> })}
                {magnified}
            </div>
        </div>
    }
}

#[component]
fn Grid(ruleset: Ruleset, stones: bool, pointer: Pointer) -> impl IntoView {
    let store = use_store();
    let cursor = RwSignal::new(Point::new(ruleset.width() as u8 / 2, ruleset.height() as u8 / 2));
    let all_looks = store.memo(move |state: &State| cell_looks(state, cursor.get()));

    // With a memo for each cell, every move would wake all 400. This wakes those that changed.
    let looks: Vec<RwSignal<_>> =
        all_looks.get_untracked().into_iter().map(RwSignal::new).collect();
    let shown = looks.clone();
    Effect::new(move || {
        for (look, fresh) in shown.iter().zip(all_looks.read().iter()) {
            look.maybe_update(|look| std::mem::replace(look, *fresh) != *fresh);
        }
    });

    let cells: Vec<_> = ruleset.points().zip(looks).collect();
    let row = |(above, cells): (usize, &[(Point, RwSignal<_>)])| {
        let cell = |&(point, look): &(Point, RwSignal<_>)| {
            view! { <Cell point look=look.read_only() stones /> }
        };
        view! { <div role="row" style:--above=above.to_string()>{cells.iter().map(cell).collect_view()}</div> }
    };
    view! {
        <div
            role="grid"
            aria-label=t!("board", width = ruleset.width(), height = ruleset.height())
            on:focusin=move |event| {
                cell_at(&event).into_iter().for_each(|point| cursor.set(point));
                pointer.focus(&event);
            }
            on:focusout=move |_| pointer.leave()
            on:pointerleave=move |_| pointer.leave()
            on:pointerdown=move |event| pointer.press(&event)
            on:pointermove=move |event| pointer.slide(&event)
            on:pointerup=move |event| pointer.release(&event)
            on:pointercancel=move |event| pointer.cancel(&event)
            on:click=move |event| pointer.click(&event)
        >
            {cells.chunks(ruleset.width()).rev().enumerate().map(row).collect_view()}
        </div>
    }
}

#[component]
fn Rulers(ruleset: Ruleset) -> impl IntoView {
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
