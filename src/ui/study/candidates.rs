use crate::ui::{
    store::use_store,
    words::{study, t},
};
use leptos::prelude::*;
use noughts_protocol::Candidate;
use noughts_state::Action;

/// The best three moves. Their rows are always there, so the list below does not jump.
#[component]
pub fn Candidates() -> impl IntoView {
    let store = use_store();
    let found = store.memo(|state| state.thinking.candidates.clone());
    let is_deepening = store.memo(|state| state.thinking.is_deepening);
    let is_idle = store.memo(|state| state.turn().is_none() || state.thinking.is_settled());
    let row = |(rank, candidate): (usize, Candidate)| view! { <Row rank candidate /> };
    view! {
        <ol class="candidates" aria-label=t!("best-moves")>
            {move || found.get().into_iter().enumerate().map(row).collect_view()}
        </ol>
        <div class="deepen">
            <button
                type="button"
                class="button"
                aria-disabled=move || is_idle.get().then_some("true")
                on:click=move |_| {
                    store.send(Action::ThinkLonger(!is_deepening.get() && !is_idle.get()))
                }
            >
                {move || if is_deepening.get() { t!("stop") } else { t!("think-longer") }}
            </button>
            <small>{store.memo(study::effort)}</small>
        </div>
    }
}

/// One button plays the move, and the other the whole line.
#[component]
fn Row(rank: usize, candidate: Candidate) -> impl IntoView {
    let store = use_store();
    let Candidate { line, judgement } = candidate;
    let follow = move |moves: &[noughts_rules::Point]| {
        let moves = moves.to_vec();
        move |_| {
            store
                .send(Action::Follow(store.peek(|state| state.game().moves().len()), moves.clone()))
        }
    };
    let (first, rest) = line.split_at_checked(1)?;
    let onwards = (!rest.is_empty()).then(|| {
        view! {
            <button type="button" class="onwards" on:click=follow(&line)>
                <span class="spoken">{t!("play-line", cell = study::line(first))} " "</span>
                <span class="name" dir="ltr">{study::line(rest)}</span>
            </button>
        }
    });
    Some(view! {
        <li class:proved=judgement.value.is_some()>
            <button type="button" on:click=follow(first)>
                <b class="letter">{study::letter(rank)}</b>
                " "
                <strong>{study::line(first)}</strong>
                " "
                <span class="worth">{study::worth(judgement)}</span>
            </button>
            {onwards}
        </li>
    })
}
