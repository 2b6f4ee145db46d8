use super::{files::WaysIn, studies::Studies};
use crate::{
    browser::clock::DateWriter,
    ui::{
        drawing::{EntrantFace, Glyph, Picture},
        store::use_store,
        widgets::Button,
        words::{language, past_games, t},
    },
};
use leptos::prelude::*;
use noughts_rules::Outcome;
use noughts_state::{Action, Dialog, FINISHED_GAMES_KEPT, Id, Record};
use std::time::Duration;

/// More than a screen holds. The list grows by this many at a time, so that it opens at once.
const BATCH: usize = 30;

#[component]
pub fn PastGames() -> impl IntoView {
    let store = use_store();
    let is_empty = store.memo(|state| state.history.newest_first().next().is_none());
    // A finished game has its own button beside the board.
    let can_review = store.peek(|state| state.can_review() && state.turn().is_some());
    view! {
        <div class="row">
            <Button
                icon=Glyph::Paste
                label=t!("paste-a-game")
                on_press=store.sender(Action::Show(Dialog::Paste))
            />
            <WaysIn />
            <Show when=move || can_review>
                <Button
                    icon=Glyph::Magnifier
                    label=t!("review-so-far")
                    on_press=store.sender(Action::Review)
                />
            </Show>
        </div>
        <Show when=move || is_empty.get()>
            <p class="empty">{t!("no-past-games")}</p>
        </Show>
        <Studies />
        <Section title=t!("unfinished") is_finished=false />
        <Section title=t!("finished") is_finished=true />
        <p class="aside">{t!("games-kept", count = FINISHED_GAMES_KEPT)}</p>
    }
}

#[component]
fn Section(title: String, is_finished: bool) -> impl IntoView {
    let store = use_store();
    let games = store.memo(move |state| {
        let listed =
            state.history.newest_first().filter(|record| record.outcome().is_some() == is_finished);
        listed.map(|record| (record.id, record.revision)).collect::<Vec<(Id, u32)>>()
    });
    let (shown, set_shown) = signal(BATCH);
    Effect::new(move || {
        if shown.get() < games.read().len() {
            set_timeout(
                move || set_shown.update(|shown| *shown += BATCH),
                Duration::from_millis(15),
            );
        }
    });
    let listed = move || games.read().iter().take(shown.get()).copied().collect::<Vec<_>>();
    let dates = StoredValue::new_local(DateWriter::new(language().tag));
    let entry = move |(id, _): (Id, u32)| {
        store.peek(|state| state.history.get(id).cloned()).map(|record| {
            let date = record.date.and_then(|time| dates.read_value().write(time));
            view! { <PastGame record date /> }
        })
    };
    view! {
        <Show when=move || !games.read().is_empty()>
            <h3>{title.clone()}</h3>
            <ul class="past-games">
                <For each=listed key=|game| *game children=entry />
            </ul>
        </Show>
    }
}

#[component]
fn PastGame(record: Record, date: Option<String>) -> impl IntoView {
    let store = use_store();
    let (id, stones) =
        (record.id, store.peek(|state| state.settings.shows_stones(record.game.ruleset())));
    let (result, winner) = match record.outcome() {
        Some(Outcome::Won(side)) => (Some(side.key()), Some(record.seats[side].clone())),
        Some(Outcome::Draw) => (Some("draw"), None),
        None => (None, None),
    };
    // A game that was undone to its start is known by the moves that Redo would bring back.
    let pictured = if record.game.moves().is_empty() {
        record.game.at(usize::MAX)
    } else {
        record.game.clone()
    };
    view! {
        <li>
            <button
                type="button"
                class="tile"
                data-result=result
                on:click=move |_| store.send(Action::Reopen(id))
            >
                <Picture game=pictured stones close_up=true />
                <span class="words">
                    <strong>{past_games::result(&record)}</strong>
                    " "
                    <span>{past_games::players(&record)}</span>
                    " "
                    <small>{past_games::details(&record)}</small>
                    " "
                    <small>{date}</small>
                </span>
                {winner.map(|entrant| view! { <EntrantFace entrant /> })}
            </button>
        </li>
    }
}
