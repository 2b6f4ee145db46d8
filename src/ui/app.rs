use super::{
    board::Board,
    controls::Controls,
    dialogs::Dialogs,
    effects,
    input::{self, DoublePress},
    panels::{Alerts, Bar, Confetti, NextSteps, Opponent, Players},
    status::Status,
    store::Store,
    study::StudyPanel,
};
use leptos::prelude::*;
use noughts::state::{Card, State};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open();
    provide_context(store);
    effects::start(store);
    input::start(store);

    let double_press = DoublePress::new(store);
    let facing = store.memo(State::facing);
    let has_dialog = store.memo(|state| state.tab.dialog.is_some());
    let is_studying = store.memo(State::is_on_study_board);
    view! {
        <main
            class="app"
            class:table=store.memo(State::is_at_table)
            class:studying=is_studying
            class:facing-far=move || facing.get() == Some(Card::Second)
            on:pointerdown:capture=move |event| double_press.press(&event)
            on:touchend=move |event| double_press.lift(&event)
            on:click:capture=move |event| double_press.click(&event)
        >
            <Bar />
            // An open dialog shows them instead.
            <Show when=move || !has_dialog.get()>
                <Alerts />
            </Show>
            <Show when=move || !is_studying.get()>
                <Opponent />
                <Players />
            </Show>
            <Status />
            <Board />
            <Show when=move || is_studying.get()>
                <StudyPanel />
            </Show>
            <NextSteps />
            <Controls />
            <Confetti />
            <Dialogs />
        </main>
    }
}
