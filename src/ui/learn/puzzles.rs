//! The puzzles on offer: new ones, and today's.

use crate::{
    browser::clock,
    ui::{
        drawing::Icon,
        store::use_store,
        words::{t, write},
    },
};
use leptos::prelude::*;
use noughts_protocol::{Daily, DailySize, PuzzleKind};
use noughts_state::{
    Destination,
    learn::{DailyCard, LearnView},
    view::Glyph,
    words::games,
};

#[component]
pub fn Puzzles(learn: Memo<LearnView>) -> impl IntoView {
    let (kinds, dailies) = (
        Memo::new(move |_| learn.read().puzzles.clone()),
        Memo::new(move |_| learn.read().dailies),
    );
    let button = |(kind, solved)| view! { <PuzzleButton kind solved /> };
    view! {
        <section>
            <h3>{t!("puzzles")}</h3>
            <ul class="puzzle-kinds">{move || kinds.get().into_iter().map(button).collect_view()}</ul>
            <div class="dailies">{move || dailies.get().map(|card| view! { <DailyButton card /> })}</div>
        </section>
    }
}

/// The count describes the button, and is no part of its name.
#[component]
fn PuzzleButton(kind: PuzzleKind, solved: u32) -> impl IntoView {
    let (store, name) = (use_store(), write(&games::puzzle_kind(kind)));
    let count = (solved > 0).then(|| t!("puzzles-solved", count = solved));
    let id = format!("solved-{kind:?}");
    view! {
        <li>
            <button type="button" aria-describedby=id.clone() on:click=move |_| store.send(Destination::Puzzle(kind))>
                {name}
            </button>
            " "
            <small id=id>{count}</small>
        </li>
    }
}

#[component]
fn DailyButton(card: DailyCard) -> impl IntoView {
    let (store, DailyCard { size, is_solved_today, days_solved }) = (use_store(), card);
    let detail = [
        Some(if size == DailySize::Small { t!("daily-small") } else { t!("daily-big") }),
        (days_solved > 0).then(|| t!("puzzles-solved", count = days_solved)),
    ];
    view! {
        <button
            type="button"
            class="daily"
            on:click=move |_| store.send(Destination::DailyPuzzle(Daily { day: clock::today(), size }))
        >
            <Icon glyph=if is_solved_today { Glyph::Tick } else { Glyph::Calendar } class:big=size == DailySize::Big />
            <span class="words">
                <strong>{t!("daily-puzzle")}</strong>
                " "
                <small>{detail.into_iter().flatten().collect::<Vec<_>>().join(" · ")}</small>
                <span class="spoken">" " {is_solved_today.then(|| t!("daily-solved"))}</span>
            </span>
        </button>
    }
}
