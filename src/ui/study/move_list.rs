use super::flaw;
use crate::{
    browser::dom,
    ui::{
        store::use_store,
        words::{study, t},
    },
};
use leptos::{html, prelude::*};
use noughts_rules::Point;
use noughts_state::{Action, State};

/// Enough of a branch to know it by.
const BRANCH_MOVES: usize = 3;

/// A move of the line in view, or the start of another line.
#[derive(Clone, PartialEq, Eq, Hash)]
struct Entry {
    /// The number of moves before it.
    from: usize,
    moves: Vec<Point>,
    is_branch: bool,
    /// It is a move of the game itself.
    is_own: bool,
    has_comment: bool,
}

/// The line in view. Under each move are the others that have been tried in its place.
#[component]
pub fn MoveList() -> impl IntoView {
    let entries = use_store().memo(entries);
    view! {
        <ol class="move-list" dir="ltr" aria-label=t!("moves")>
            <For each=move || entries.get() key=Entry::clone let:entry>
                <Move entry />
            </For>
        </ol>
    }
}

#[component]
fn Move(entry: Entry) -> impl IntoView {
    let store = use_store();
    let Entry { from, moves, is_branch, is_own, has_comment } = entry;
    let is_shown = store.memo(move |state| !is_branch && state.game().moves().len() == from + 1);
    let is_flaw = store.memo(move |state| {
        let judged = |moves| state.thinking.judgement(state.game().history().get(..moves)?);
        !is_branch && flaw::is_flaw(judged(from), judged(from + 1))
    });
    let item = NodeRef::<html::Li>::new();
    Effect::new(move || {
        if let Some(item) = item.get().filter(|_| is_shown.get()) {
            dom::scroll_list_to(&item);
        }
    });
    let first = moves[..1].to_vec();
    view! {
        <li node_ref=item class:branch=is_branch class:variation=!is_own class:commented=has_comment>
            <button
                type="button"
                aria-current=move || is_shown.get().then_some("step")
                on:click=move |_| store.send(Action::Follow(from, first.clone()))
            >
                <small>{from + 1}</small>
                " "
                {study::line(&moves)}
                <Show when=move || is_flaw.get()>
                    <span aria-hidden="true">"?"</span>
                    <span class="spoken">" " {t!("mistake-probably")}</span>
                </Show>
                {has_comment.then(|| view! { <span class="spoken">" " {t!("has-comment")}</span> })}
                {is_branch.then(|| view! { " " <small>{study::branch(is_own)}</small> })}
            </button>
        </li>
    }
}

fn entries(state: &State) -> Vec<Entry> {
    let Some(study) = state.study() else { return Vec::new() };
    let line = study.line.history();
    let (mut node, mut entries) = (&study.tree.root, Vec::new());
    for (from, &played) in line.iter().enumerate() {
        let (this, others): (Vec<_>, Vec<_>) = node.next.iter().partition(|next| next.0 == played);
        for (point, next) in this.iter().chain(&others) {
            let is_branch = *point != played;
            let onwards = next.main_line().take(if is_branch { BRANCH_MOVES - 1 } else { 0 });
            entries.push(Entry {
                from,
                moves: [*point].into_iter().chain(onwards).collect(),
                is_branch,
                is_own: study.own_part(&[&line[..from], &[*point]].concat()) > from,
                has_comment: !next.comment.trim().is_empty(),
            });
        }
        let Some((_, next)) = this.first() else { break };
        node = next;
    }
    entries
}
