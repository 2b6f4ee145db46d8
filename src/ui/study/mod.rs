//! What takes the place of the players beside a study, or a position that is being set up.

mod candidates;
mod editor;
mod flaw;
mod move_list;

use super::{
    panels::Strip,
    store::use_store,
    words::{study, t},
};
pub use editor::RuleChoice;

use candidates::Candidates;
use leptos::prelude::*;
use move_list::MoveList;
use noughts_state::{Action, State};

#[component]
pub fn StudyPanel() -> impl IntoView {
    let is_editing = use_store().memo(|state| state.editor().is_some());
    view! {
        <section class="study" aria-label=t!("study")>
            <Show when=move || !is_editing.get() fallback=editor::Tools>
                <Games />
                <Graph />
                <Comment />
                <Candidates />
                <MoveList />
            </Show>
        </section>
    }
}

/// The games of a file, where it has more than one.
#[component]
fn Games() -> impl IntoView {
    let store = use_store();
    let titles = store.memo(|state| state.study().map_or_else(Vec::new, study::titles));
    let shown = store.memo(|state| state.study().map(|study| study.index()));
    let option = move |(index, title): (usize, String)| {
        view! { <option prop:selected=move || shown.get() == Some(index)>{title}</option> }
    };
    view! {
        <Show when=move || { titles.read().len() > 1 }>
            <select
                aria-label=t!("games-in-file")
                on:change:target=move |event| {
                    store.send(Action::StudyGame(event.target().selected_index() as usize))
                }
            >
                {move || titles.get().into_iter().enumerate().map(option).collect_view()}
            </select>
        </Show>
    }
}

#[component]
fn Graph() -> impl IntoView {
    let judgements = use_store().memo(|state: &State| {
        let line = state.game().history();
        (0..=line.len()).map(|moves| state.thinking.judgement(&line[..moves])).collect::<Vec<_>>()
    });
    let flaws = Memo::new(move |_| {
        let judged = judgements.read();
        (1..judged.len()).filter(|&moves| flaw::is_flaw(judged[moves - 1], judged[moves])).collect()
    });
    view! {
        <div class="graph">
            <Strip judgements flaws />
        </div>
    }
}

#[component]
fn Comment() -> impl IntoView {
    let comment = use_store().memo(|state| {
        Some(state.study()?.node()?.comment.trim().to_owned()).filter(|text| !text.is_empty())
    });
    move || comment.get().map(|text| view! { <p class="comment" dir="auto">{text}</p> })
}
