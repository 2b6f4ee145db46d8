use super::cell_names;
use crate::ui::{
    store::use_store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Point;
use noughts_state::screens::study::{Candidate, StudyAction, StudyPanel};

/// The best three moves. Their rows are always there, so the list below does not jump.
#[component]
pub fn Candidates(panel: Memo<StudyPanel>) -> impl IntoView {
    let store = use_store();
    let found = Memo::new(move |_| panel.read().candidates.clone());
    let toggle = move |_| {
        let goes_on = panel.with_untracked(|panel| !panel.is_deepening && !panel.is_settled);
        store.send(StudyAction::ThinkLonger(goes_on));
    };
    view! {
        <ol class="candidates" aria-label=t!("best-moves")>
            {move || found.get().into_iter().map(|candidate| view! { <Row candidate /> }).collect_view()}
        </ol>
        <div class="deepen">
            <button
                type="button"
                class="button"
                aria-disabled=move || panel.read().is_settled.then_some("true")
                on:click=toggle
            >
                {move || if panel.read().is_deepening { t!("stop") } else { t!("think-longer") }}
            </button>
            <small>{move || write(&panel.read().effort)}</small>
        </div>
    }
}

/// One button plays the move, and the other the whole line.
#[component]
fn Row(candidate: Candidate) -> impl IntoView {
    let store = use_store();
    let Candidate { letter, line, worth, is_proved } = candidate;
    let follow = move |moves: &[Point]| {
        let moves = moves.to_vec();
        move |_| {
            store.send(StudyAction::Follow(
                store.peek(|state| state.game().moves().len()),
                moves.clone(),
            ))
        }
    };
    let (first, rest) = line.split_at_checked(1)?;
    let onwards = (!rest.is_empty()).then(|| {
        view! {
            <button type="button" class="onwards" on:click=follow(&line)>
                <span class="spoken">{t!("play-line", cell = first[0])} " "</span>
                <span class="name" dir="ltr">{cell_names(rest)}</span>
            </button>
        }
    });
    Some(view! {
        <li class:proved=is_proved>
            <button type="button" on:click=follow(first)>
                <b class="letter">{letter}</b>
                " "
                <strong>{cell_names(first)}</strong>
                " "
                <span class="worth">{write(&worth)}</span>
            </button>
            {onwards}
        </li>
    })
}
