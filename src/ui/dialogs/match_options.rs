use super::score::Score;
use crate::ui::{
    drawing::Glyph,
    store::use_store,
    widgets::{Button, Choice},
    words::{matches, names, t},
};
use leptos::prelude::*;
use noughts_state::{Action, Card, Help, State};

/// The score, and what the two have agreed on.
#[component]
pub fn MatchOptions() -> impl IntoView {
    let store = use_store();
    let lengths = [None, Some(3), Some(5)].map(|first_to| (first_to, matches::length(first_to)));
    let first_name = store.peek(|state| names::on_card(state, state.mark(Card::First)));
    let starters = vec![(false, t!("take-turns")), (true, names::isolated(first_name))];
    let can_undo = store.memo(State::can_undo_new_match);
    view! {
        <Score />
        <p class="aside centred">{store.memo(matches::all_time)}</p>
        <Choice
            label=t!("match-length")
            options=lengths.to_vec()
            chosen=store.memo(|state| state.current_match().first_to)
            on_choose=move |first_to| store.send(Action::PlayTo(first_to))
        />
        <Choice
            label=t!("who-starts")
            options=starters
            chosen=store.memo(|state| state.settings.keep_x)
            on_choose=move |keep_x| store.configure(|settings| settings.keep_x = keep_x)
        />
        {store
            .peek(help_options)
            .map(|options| {
                view! {
                    <Choice
                        label=t!("help-for")
                        options
                        chosen=store.memo(State::help_in_force)
                        on_choose=move |help| store.configure(|settings| settings.help = help)
                    />
                }
            })}
        <div class="row">
            <Button
                class="primary"
                icon=Glyph::Trophy
                label=t!("new-match")
                on_press=store.sender(Action::NewMatch)
            />
            <Show when=move || can_undo.get()>
                <Button
                    icon=Glyph::Undo
                    label=t!("restore-score")
                    on_press=store.sender(Action::UndoNewMatch)
                />
            </Show>
        </div>
    }
}

/// Against the computer there is always help.
fn help_options(state: &State) -> Option<Vec<(Help, String)>> {
    let record = &state.tab.record;
    let mut options = vec![(Help::Both, t!("help-both"))];
    if record.is_hot_seat() {
        let people = record.cards().into_iter().filter_map(|entrant| entrant.person());
        options.extend(
            people.map(|person| (Help::Only(person.id), names::isolated(names::person(person)))),
        );
    }
    options.push((Help::Neither, t!("help-neither")));
    (!record.has_computer()).then_some(options)
}
