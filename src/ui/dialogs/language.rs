use crate::ui::{effects::Languages, store::use_store, words::t};
use leptos::prelude::*;
use noughts_state::Language;

/// Each language in its own name, so that it can be found from any other.
#[component]
pub fn LanguageList() -> impl IntoView {
    let (store, languages) = (use_store(), expect_context::<Languages>());
    let chosen = store.memo(|state| state.library().settings().language);
    let offer = move |language: Option<Language>| {
        view! {
            <button
                type="button"
                class="tile"
                lang=language.map(|language| language.tag)
                aria-pressed=move || (chosen.get() == language).to_string()
                class:awaited=move || language.is_some() && languages.awaited() == language
                on:click=move |_| languages.choose(language)
            >
                {language.map_or_else(|| t!("language-automatic"), |language| language.name.into())}
            </button>
        }
    };
    let choices = Language::ALL.iter().copied().map(Some).chain([None]);
    view! { <div class="languages">{choices.map(offer).collect_view()}</div> }
}
