//! What takes the place of the players beside a study, and the study's own tools and dialogs.

mod candidates;
mod files;
mod move_list;
mod play_from_here;
mod tools;

pub use files::{Files, WaysIn};
pub use play_from_here::PlayFromHere;
pub use tools::StudyTools;

use super::{
    panels::Strip,
    setup::SetupTools,
    store::use_store,
    words::{t, write},
};
use candidates::Candidates;
use leptos::prelude::*;
use move_list::MoveList;
use noughts_rules::Point;
use noughts_state::{
    screens::study::{self, StudyAction},
    view::Panel,
};

#[component]
pub fn StudyPanel() -> impl IntoView {
    let store = use_store();
    view! {
        <section class="study" aria-label=t!("study")>
            {store.when_shown(
                |view| if let Panel::Study(panel) = &view.panel { Some((**panel).clone()) } else { None },
                |panel| view! { <Analysis panel /> },
            )}
            {store.when_shown(
                |view| if let Panel::Setup { tool } = view.panel { Some(tool) } else { None },
                |tool| view! { <SetupTools tool /> },
            )}
        </section>
    }
}

#[component]
fn Analysis(panel: Memo<study::StudyPanel>) -> impl IntoView {
    let graph = Memo::new(move |_| panel.read().graph.clone());
    let comment = Memo::new(move |_| panel.read().comment.clone());
    view! {
        <Games panel />
        <div class="graph">
            <Strip graph />
        </div>
        <Show when=move || !comment.read().is_empty()>
            <p class="comment" dir="auto">{comment}</p>
        </Show>
        <Candidates panel />
        <MoveList moves=Memo::new(move |_| panel.read().moves.clone()) graph />
    }
}

/// The games of a file, where it has more than one.
#[component]
fn Games(panel: Memo<study::StudyPanel>) -> impl IntoView {
    let store = use_store();
    let titles = Memo::new(move |_| panel.read().titles.clone());
    let shown = Memo::new(move |_| panel.read().index);
    let options = move || {
        let option = |(index, title)| {
            view! { <option prop:selected=move || shown.get() == index>{write(title)}</option> }
        };
        titles.read().iter().enumerate().map(option).collect_view()
    };
    view! {
        <Show when=move || { titles.read().len() > 1 }>
            <select
                aria-label=t!("games-in-file")
                on:change:target=move |event| {
                    store.send(StudyAction::ShowGame(event.target().selected_index() as usize))
                }
            >
                {options}
            </select>
        </Show>
    }
}

fn cell_names(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
