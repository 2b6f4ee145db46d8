//! What takes the place of the players beside a study, and the study's own tools and dialogs.

mod annotate;
mod candidates;
mod files;
mod move_list;
mod play_from_here;
mod tools;

pub use annotate::Annotate;
pub use files::{Files, ImportButtons};
pub use play_from_here::PlayFromHere;
pub use tools::StudyTools;

use super::{
    panels::Strip,
    setup::SetupTools,
    store::{Store, use_store},
    widgets::Choice,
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
    let commentary = Memo::new(move |_| panel.read().commentary.clone());
    let details = Memo::new(move |_| write(&panel.read().details));
    view! {
        <Games panel />
        <p class="details">{details}</p>
        <div class="graph">
            <Strip graph />
        </div>
        <MoveList moves=Memo::new(move |_| panel.read().moves.clone()) graph />
        // It keeps its room while it is empty, so the list never jumps.
        <p class="comment" dir="auto" tabindex=move || (!commentary.read().is_empty()).then_some(0)>{commentary}</p>
        <Candidates panel />
    }
}

/// The games of a file, where it has more than one.
#[component]
fn Games(panel: Memo<study::StudyPanel>) -> impl IntoView {
    let store = use_store();
    // The list is drawn again only if it is another, so that it keeps the focus.
    let titles = Memo::new(move |_| panel.read().titles.clone());
    let chosen = Signal::derive(move || panel.read().index);
    move || {
        let options = Some(titles.read().to_vec()).filter(|titles| titles.len() > 1)?;
        let on_choose = move |index| store.send(StudyAction::ShowGame(index));
        Some(view! { <Choice folded=true label=t!("games-in-file") options chosen on_choose /> })
    }
}

/// For a dialog, which shows the study as it was when that opened.
fn current_panel(store: Store) -> Option<study::StudyPanel> {
    if let Panel::Study(panel) = store.peek(|state| state.view().panel) {
        Some(*panel)
    } else {
        None
    }
}

fn cell_names(moves: &[Point]) -> String {
    moves.iter().map(Point::to_string).collect::<Vec<_>>().join(" ")
}
