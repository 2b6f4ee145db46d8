use super::{
    board::Board,
    controls::Controls,
    dialogs::Dialogs,
    effects::{self, Languages},
    input::{self, DoublePress},
    panels::{Alerts, Bar, Confetti, NextSteps, Opponent, Players},
    status::Status,
    store::{Store, use_store},
    study::StudyPanel,
};
use leptos::prelude::*;
use noughts_state::{Action, Card, Notice, State};

#[component]
pub fn App() -> impl IntoView {
    let store = Store::open();
    provide_context(store);
    let languages = Languages::start(store);
    provide_context(languages);
    effects::start(store);
    input::start(store);

    let double_press = DoublePress::new();
    let facing = store.memo(State::facing);
    view! {
        <main
            class="app"
            class:table=store.memo(State::is_at_table)
            class:studying=store.memo(State::is_on_study_board)
            class:facing-far=move || facing.get() == Some(Card::Second)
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
    let has_dialog = store.memo(|state| state.tab.dialog.is_some());
    let is_studying = store.memo(State::is_on_study_board);
    view! {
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
        <Board
            board=store.memo(super::looks::board_view)
            on_play=move |point| store.send(Action::Play(point))
            on_aim=move |point| store.send(Action::Notify(Notice::Aimed(point)))
            on:click:capture=move |_| {
                if store.peek(|state| state.reviewing().is_some()) {
                    crate::browser::dom::focus(input::SLIDER);
                }
            }
        />
        <Show when=move || is_studying.get()>
            <StudyPanel />
        </Show>
        <NextSteps />
        <Controls />
        <Dialogs />
    }
}
