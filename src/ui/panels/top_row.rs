use crate::ui::{
    learn::LessonTitle,
    play::OpponentAndMatch,
    review::{Progress, Timeline},
    store::use_store,
    words::write,
};
use leptos::prelude::*;
use noughts_state::view::Panel;

/// The row above the players, which each screen fills in its own way.
#[component]
pub fn TopRow() -> impl IntoView {
    let store = use_store();
    view! {
        <div class="top-row">
            {store.when_shown(
                |view| if let Panel::Match(bar) = &view.panel { Some(bar.clone()) } else { None },
                |bar| view! { <OpponentAndMatch bar /> },
            )}
            {store.when_shown(
                |view| if let Panel::Title(title) = &view.panel { Some(write(title)) } else { None },
                |title| view! { <p class="lesson-title">{title}</p> },
            )}
            {store.when_shown(
                |view| if let Panel::Lesson(title, stars) = &view.panel { Some((write(title), *stars)) } else { None },
                |lesson| view! { <LessonTitle lesson /> },
            )}
            {store.when_shown(
                |view| if let Panel::Reviewing(percent) = view.panel { Some(percent) } else { None },
                |percent| view! { <Progress percent /> },
            )}
            {store.when_shown(
                |view| if let Panel::Review(graph) = &view.panel { Some(graph.clone()) } else { None },
                |graph| view! { <Timeline graph /> },
            )}
        </div>
    }
}
