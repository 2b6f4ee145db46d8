//! The path of lessons, and their stars.

use crate::ui::{
    drawing::{Icon, PersonFace, Picture},
    store::use_store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    Destination,
    learn::{LearnView, LessonCard},
    view::Glyph,
};

#[component]
pub fn Lessons(learn: Memo<LearnView>) -> impl IntoView {
    let cards = Memo::new(move |_| learn.read().lessons.clone());
    view! {
        <ol class="lesson-cards" aria-label=t!("lessons")>
            {move || cards.get().into_iter().map(|card| view! { <Lesson card /> }).collect_view()}
        </ol>
    }
}

/// The learner's own face waits at the next lesson, for a child who cannot read.
#[component]
fn Lesson(card: LessonCard) -> impl IntoView {
    let store = use_store();
    let stones =
        store.peek(|state| state.library().settings().shows_stones(card.picture.ruleset()));
    let face = store.memo(|state| state.learner().face);
    let foot = match card.is_next {
        true => view! {
            {move || view! { <PersonFace face=face.get() /> }}
            <span class="go"><Icon glyph=Glyph::Play /></span>
            <span class="spoken">{t!("do-this-next")}</span>
        }
        .into_any(),
        false => view! { <Stars won=card.stars /> }.into_any(),
    };
    view! {
        <li>
            <button
                type="button"
                class="tile"
                class:next=card.is_next
                data-lesson=card.key
                data-stars=card.stars
                on:click=move |_| store.send(Destination::Lesson(card.key))
            >
                <Picture game=card.picture stones close_up=true star=card.key_move />
                <strong>{write(&card.title)}</strong>
                " "
                {foot}
            </button>
        </li>
    }
}

/// Above the players, during a lesson: its title and the stars won so far.
#[component]
pub fn LessonTitle(lesson: Memo<(String, u8)>) -> impl IntoView {
    view! {
        <p class="lesson-title">
            <span>{move || lesson.get().0}</span>
            {move || view! { <Stars won=lesson.read().1 /> }}
        </p>
    }
}

#[component]
fn Stars(won: u8) -> impl IntoView {
    let star = |index: u8| view! { <Icon glyph=Glyph::Star class:won=index < won /> };
    view! {
        <span class="stars" role="img" aria-label=t!("stars-count", count = usize::from(won))>
            {[0, 1, 2].map(star)}
        </span>
    }
}
