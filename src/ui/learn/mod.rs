//! Learn: one person's lessons, puzzles and progress in the game that is on the board.

mod lessons;
mod mistakes;
mod progress;
mod puzzles;

pub use lessons::LessonTitle;

use crate::{
    browser::clock,
    ui::{drawing::PersonFace, store::use_store, widgets::Choice, words::t},
};
use leptos::prelude::*;
use lessons::Lessons;
use mistakes::OwnMistakes;
use noughts_state::{Action, words::names};
use progress::{BuddysDial, Robots};
use puzzles::Puzzles;

#[component]
pub fn Learn() -> impl IntoView {
    let learn = use_store().memo(|state| state.learn_view(clock::today()));
    view! {
        <div class="learn">
            <Lessons learn />
            <div class="learn-side">
                <Puzzles learn />
                <OwnMistakes learn />
                <Robots learn />
                <BuddysDial learn />
            </div>
        </div>
    }
}

/// Whose progress is shown. It sits in the dialog's heading.
#[component]
pub fn LearnerChoice() -> impl IntoView {
    let store = use_store();
    let people = store.memo(|state| {
        state
            .library()
            .people()
            .present()
            .map(|person| (person.id, names::person(person)))
            .collect::<Vec<_>>()
    });
    let (chosen, face) =
        (store.memo(|state| state.learner().id), store.memo(|state| state.learner().face));
    view! {
        <div class="learner">
            {move || view! { <PersonFace face=face.get() /> }}
            {move || view! {
                <Choice
                    label=t!("who-learns")
                    options=people.get()
                    chosen
                    on_choose=move |id| store.send(Action::ChooseLearner(id))
                    folded=true
                />
            }}
        </div>
    }
}
