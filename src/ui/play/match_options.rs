use super::{
    clock_options::ClockOptions,
    endings::EndingButtons,
    score::{Score, current_match},
};
use crate::ui::{
    dialogs::SettingSwitch,
    store::use_store,
    widgets::{Button, Choice, Switch},
    words::t,
};
use leptos::prelude::*;
use noughts_state::{
    Action, Card, Dialog, say,
    screens::play::PlayAction,
    view::{Glyph, MatchView},
    words::names,
};

/// The score, and what the two have agreed on. A group keeps its own score, and says who starts.
#[component]
pub fn MatchOptions() -> impl IntoView {
    let store = use_store();
    let shown = current_match(store);
    let MatchView { sides, is_of_group, .. } = shown.get_untracked();
    let is_here = store.peek(|state| state.far_away().is_none());
    let is_two_people = sides.iter().all(|side| side.seat.person().is_some());
    view! {
        {(!is_of_group).then(|| view! { <Score shown /> })}
        <EndingButtons />
        {is_two_people.then(|| view! { <TwoPlayers /> })}
        {(!is_of_group).then(|| view! { <Length shown /> })}
        {(is_here && !is_of_group).then(|| view! { <WhoStarts shown /> })}
        {is_here.then(|| view! { <Help shown /> <ClockOptions shown /> })}
        {(!is_of_group).then(|| view! { <NewMatch shown /> })}
    }
}

/// The other ways for people to share one device.
#[component]
fn TwoPlayers() -> impl IntoView {
    view! {
        <div class="row together">
            <div class="switches">
                <SettingSwitch label=t!("table-mode") field=|settings| &mut settings.table />
            </div>
            <Button icon=Glyph::People label=t!("group") on_press=use_store().sender(Action::Show(Dialog::Group)) />
        </div>
    }
}

#[component]
fn Length(shown: Memo<MatchView>) -> impl IntoView {
    let store = use_store();
    let lengths =
        [None, Some(3), Some(5)].map(|first_to| (first_to, names::match_length(first_to)));
    view! {
        <Choice
            label=t!("match-length")
            options=lengths.to_vec()
            chosen=Signal::derive(move || shown.read().first_to)
            on_choose=move |first_to| store.send(PlayAction::PlayTo(first_to))
        />
    }
}

#[component]
fn WhoStarts(shown: Memo<MatchView>) -> impl IntoView {
    let store = use_store();
    let [first, second] = shown.get_untracked().sides.map(|side| side.name);
    view! {
        <Choice
            label=t!("who-starts")
            options=vec![(None, say!("take-turns")), (Some(Card::First), first), (Some(Card::Second), second)]
            chosen=store.memo(|state| state.library().settings().starter())
            on_choose=move |starter| store.configure(|settings| settings.set_starter(starter))
        />
    }
}

/// Hints and take-backs, and the helper of each person who is playing.
#[component]
fn Help(shown: Memo<MatchView>) -> impl IntoView {
    let store = use_store();
    let MatchView { sides, help_options, .. } = shown.get_untracked();
    let hints = (!help_options.is_empty()).then(|| {
        view! {
            <Choice
                label=t!("help-for")
                options=help_options
                chosen=Signal::derive(move || shown.read().help)
                on_choose=move |help| store.configure(|settings| settings.help = help)
            />
        }
    });
    let helpers: Vec<_> = sides
        .into_iter()
        .filter_map(|side| {
            let id = side.seat.person()?.id;
            Some(view! {
                <Switch
                    label=t!("helper-for", name = side.name)
                    on=store.memo(move |state| state.library().people().has_helper(id))
                    on_change=move |is_on| store.send(Action::SetHelper(id, is_on))
                />
            })
        })
        .collect();
    view! {
        {hints}
        {(!helpers.is_empty()).then(|| view! {
            <div class="switches">{helpers}</div>
            <p class="aside">{t!("helper-help")}</p>
        })}
    }
}

#[component]
fn NewMatch(shown: Memo<MatchView>) -> impl IntoView {
    let store = use_store();
    view! {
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
