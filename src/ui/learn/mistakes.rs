//! The learner's own mistakes, as puzzles.

use crate::ui::{drawing::Picture, store::use_store, words::t};
use leptos::prelude::*;
use noughts_rules::Game;
use noughts_state::{Destination, Id, learn::LearnView};

/// The rest come up as these are solved.
const MISTAKES_SHOWN: usize = 3;

#[component]
pub fn OwnMistakes(learn: Memo<LearnView>) -> impl IntoView {
    let shown = move || learn.get().mistakes.into_iter().zip(1..=MISTAKES_SHOWN);
    let summary = move || match (learn.read().mistakes.len(), learn.read().is_searching) {
        (0, true) => t!("mistakes-searching"),
        (0, false) => t!("mistakes-none"),
        (count, _) => t!("mistakes-due", count = count),
    };
    view! {
        <section>
            <h3>{t!("from-your-games")}</h3>
            <div class="own-mistakes">
                <For each=shown key=|((id, _), number)| (*id, *number) let(((id, game), number))>
                    <MistakeButton id game number />
                </For>
            </div>
            <p class="aside" aria-live="polite">{summary}</p>
        </section>
    }
}

#[component]
fn MistakeButton(id: Id, game: Game, number: usize) -> impl IntoView {
    let store = use_store();
    let stones = store.peek(|state| state.library().settings().shows_stones(game.ruleset()));
    view! {
        <button
            type="button"
            aria-label=t!("own-mistake", number = number)
            on:click=move |_| {
                let person = store.peek(|state| state.learner().id);
                store.send(Destination::OwnMistake { person, fingerprint: id });
            }
        >
            <Picture game stones close_up=true />
        </button>
    }
}
