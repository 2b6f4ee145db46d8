use super::{
    clock_options::ClockOptions,
    endings::EndingButtons,
    score::{Score, current_match},
};
use crate::ui::{
    store::use_store,
    widgets::{Button, Choice},
    words::t,
};
use leptos::prelude::*;
use noughts_state::{
    say,
    screens::play::PlayAction,
    view::{Glyph, MatchView},
    words::names,
};

/// The score, and what the two have agreed on.
#[component]
pub fn MatchOptions() -> impl IntoView {
    let store = use_store();
    let shown = current_match(store);
    let MatchView { sides: [first, _], help_options, .. } = shown.get_untracked();
    let is_here = store.peek(|state| state.far_away().is_none());
    let lengths =
        [None, Some(3), Some(5)].map(|first_to| (first_to, names::match_length(first_to)));
    let help = (!help_options.is_empty()).then(|| {
        view! {
            <Choice
                label=t!("help-for")
                options=help_options
                chosen=Signal::derive(move || shown.read().help)
                on_choose=move |help| store.configure(|settings| settings.help = help)
            />
        }
    });
    let who_starts = is_here.then(|| {
        view! {
            <Choice
                label=t!("who-starts")
                options=vec![(false, say!("take-turns")), (true, first.name)]
                chosen=store.memo(|state| state.library().settings().keep_x)
                on_choose=move |keep_x| store.configure(|settings| settings.keep_x = keep_x)
            />
        }
    });
    view! {
        <Score shown />
        <EndingButtons />
        <Choice
            label=t!("match-length")
            options=lengths.to_vec()
            chosen=Signal::derive(move || shown.read().first_to)
            on_choose=move |first_to| store.send(PlayAction::PlayTo(first_to))
        />
        {who_starts}
        {help}
        {is_here.then(|| view! { <ClockOptions shown /> })}
        <div class="row">
            <Button
                class="primary"
                icon=Glyph::Trophy
                label=t!("new-match")
                on_press=store.sender(PlayAction::NewMatch)
            />
            <Show when=move || shown.read().can_undo_new_match>
                <Button
                    icon=Glyph::Undo
                    label=t!("restore-score")
                    on_press=store.sender(PlayAction::UndoNewMatch)
                />
            </Show>
        </div>
    }
}
