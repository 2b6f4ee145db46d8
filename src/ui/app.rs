//! The whole page: it makes the store, and lays the components out.

use super::{
    board::Board,
    controls::Controls,
    dialogs::Dialogs,
    effects::{self, Languages, Voice},
    input::{self, DoublePress},
    load::Saved,
    panels::{Alerts, Bar, Confetti, NextSteps, Players, TopRow},
    status::Status,
    store::{Store, use_store},
    study::StudyPanel,
};
use leptos::prelude::*;
use noughts_state::{Action, Card, Notice};

#[component]
pub fn App(saved: Saved) -> impl IntoView {
    let store = Store::new(saved);
    provide_context(store);
    let languages = Languages::start(store);
    provide_context(languages);
    provide_context(Voice::start(store));
    effects::start(store);
    input::start(store);

    let double_press = DoublePress::new();
    view! {
        <main
            class="app"
            class:table=store.view_memo(|view| view.is_at_table)
            class:studying=store.view_memo(|view| view.cards.is_none())
            class:swapped-colours=store.view_memo(|view| view.swaps_colours())
            class:facing-far=store.view_memo(|view| view.facing == Some(Card::Second))
            on:pointerdown:capture=move |event| double_press.press(&event)
            on:mousedown:capture=move |event| double_press.mouse_down(&event)
            on:touchend=move |event| double_press.lift(&event)
            on:click:capture=move |event| double_press.click(&event)
        >
            // Sentences are plain strings, so a new language draws everything afresh.
            <For each=move || [languages.shown()] key=|language| *language let:_language>
                <Page />
            </For>
            <Confetti />
        </main>
    }
}

#[component]
fn Page() -> impl IntoView {
    let store = use_store();
    let has_dialog = store.memo(|state| state.dialog().is_some());
    let has_players = store.view_memo(|view| view.cards.is_some());
    view! {
        <Bar />
        // An open dialog shows them instead.
        <Show when=move || !has_dialog.get()>
            <Alerts />
        </Show>
        <Show when=move || has_players.get()>
            <TopRow />
            <Players />
        </Show>
        <Status />
        // The whole loop is here: the view goes into the board, and an action comes out.
        <Board
            board=store.view_memo(|view| view.board.clone())
            on_play=move |point| store.send(Action::Move(point))
            on_aim=move |point| store.send(Action::Notify(Notice::Aimed(point)))
            on:click:capture=move |_| input::leave_arrows_to_steps(store)
        />
        <Show when=move || !has_players.get()>
            <StudyPanel />
        </Show>
        <NextSteps />
        <Controls />
        <Dialogs />
    }
}
