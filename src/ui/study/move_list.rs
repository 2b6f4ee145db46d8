use super::cell_names;
use crate::{
    browser::dom,
    ui::{
        store::use_store,
        words::{t, write},
    },
};
use leptos::{html, prelude::*};
use noughts_state::{
    screens::study::{ListedMove, StudyAction},
    view::Graph,
};

/// The line in view. Under each move are the others that have been tried in its place.
#[component]
pub fn MoveList(moves: Memo<Vec<ListedMove>>, graph: Memo<Graph>) -> impl IntoView {
    view! {
        <ol class="move-list" dir="ltr" aria-label=t!("moves")>
            <For each=move || moves.get() key=ListedMove::clone let:listed>
                <Move listed graph />
            </For>
        </ol>
    }
}

#[component]
fn Move(listed: ListedMove, graph: Memo<Graph>) -> impl IntoView {
    let store = use_store();
    let ListedMove { from, moves, is_branch, is_own, has_comment, folded } = listed;
    let is_shown = Memo::new(move |_| !is_branch && graph.read().shown == from + 1);
    let verdict = Memo::new(move |_| graph.read().verdict(from + 1).filter(|_| !is_branch));
    let item = NodeRef::<html::Li>::new();
    Effect::new(move || {
        if let Some(item) = item.get().filter(|_| is_shown.get()) {
            dom::scroll_list_to(&item);
        }
    });
    let first = moves[0];
    let kind = is_branch.then(|| if is_own { t!("branch-game") } else { t!("branch-variation") });
    view! {
        <li node_ref=item class:branch=is_branch class:variation=!is_own class:commented=has_comment>
            <button
                type="button"
                aria-current=move || is_shown.get().then_some("step")
                on:click=move |_| store.send(StudyAction::Follow(from, vec![first]))
            >
                <small>{from + 1}</small>
                " "
                {cell_names(&moves)}
                {move || verdict.get().map(|verdict| view! {
                    <span aria-hidden="true">"?"</span>
                    <span class="spoken">" " {write(&verdict)}</span>
                })}
                {has_comment.then(|| view! { <span class="spoken">" " {t!("has-comment")}</span> })}
                {kind.map(|kind| view! { " " <small>{kind}</small> })}
            </button>
            {(folded > 0).then(|| view! {
                <button type="button" class="unfold" on:click=move |_| store.send(StudyAction::Unfold(from))>
                    "+" {folded} <span class="spoken">" " {t!("show-more")}</span>
                </button>
            })}
        </li>
    }
}
