use crate::ui::{
    drawing::Picture,
    store::use_store,
    words::{study, t},
};
use leptos::prelude::*;
use noughts_state::{Action, Study};

/// The studies that were left, latest first.
#[component]
pub fn Studies() -> impl IntoView {
    let store = use_store();
    let (studies, settings) = store.peek(|state| (state.studies.clone(), state.settings));
    let tile = |left: &Study| {
        let id = left.id;
        let (game, stones) = (left.line.clone(), settings.shows_stones(left.line.ruleset()));
        view! {
            <li>
                <button type="button" class="tile" on:click=move |_| store.send(Action::ResumeStudy(id))>
                    <Picture game stones close_up=true />
                    <span class="words">
                        <strong>{study::title(&left.tree)}</strong>
                        " "
                        <small>{t!("study-size", moves = left.size())}</small>
                    </span>
                </button>
            </li>
        }
    };
    studies.newest_first().next().is_some().then(|| {
        view! {
            <h3>{t!("studies")}</h3>
            <ul class="past-games">{studies.newest_first().map(tile).collect_view()}</ul>
        }
    })
}
