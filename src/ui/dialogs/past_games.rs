use crate::{
    browser::dates::DateWriter,
    ui::{
        drawing::{Picture, PlayerFace},
        store::use_store,
        study::ImportButtons,
        widgets::Button,
        words::{language, t, write},
    },
};
use leptos::prelude::*;
use noughts_rules::Outcome;
use noughts_state::{
    Destination, List,
    past_games::{Entry, PastGamesAction},
    screens::play::PlayAction,
    view::Glyph,
    words::Text,
};

#[component]
pub fn PastGames() -> impl IntoView {
    let store = use_store();
    let lists = List::ALL.map(|list| {
        (list, store.memo(move |state| state.past_games().entries(list, state.library())))
    });
    let is_unreadable = store.memo(|state| state.is_unreadable());
    let is_empty =
        move || !is_unreadable.get() && lists.iter().all(|(_, listed)| listed.read().0.is_empty());
    // A finished game has its own button beside the board.
    let can_review = store.peek(|state| {
        state.can_review() && state.far_away().is_none() && state.play().actor().is_some()
    });
    view! {
        <Show when=move || can_review>
            <div class="row">
                <Button icon=Glyph::Magnifier label=t!("review-so-far") on_press=store.sender(Destination::Review) />
            </div>
        </Show>
        <h3>{t!("studies")}</h3>
        <ImportButtons />
        {lists.map(|(list, listed)| view! { <Section list listed /> })}
        <Show when=is_empty>
            <p class="empty">{t!("no-past-games")}</p>
        </Show>
    }
}

/// `listed` holds the entries, and whether there are more.
#[component]
fn Section(list: List, listed: Memo<(Vec<Entry>, bool)>) -> impl IntoView {
    let store = use_store();
    let dates = StoredValue::new_local(DateWriter::new(language().tag));
    let title = move || match list {
        // Its heading is above the ways to begin a study, and stays when there is none.
        List::Studies => None,
        List::Unfinished => Some(t!("unfinished")),
        List::Finished => Some(t!("finished")),
    };
    let item = move |entry: Entry| {
        let date = entry.date.and_then(|time| dates.read_value().write(time));
        match entry.is_deleted {
            true => view! { <Deleted entry /> }.into_any(),
            false => view! { <Listed list entry date /> }.into_any(),
        }
    };
    view! {
        <Show when=move || !listed.read().0.is_empty()>
            {title().map(|title| view! { <h3>{title}</h3> })}
            <ul class="past-games">
                <For each=move || listed.get().0 key=|entry| (entry.id, entry.date, entry.is_deleted) children=item />
            </ul>
            <Show when=move || listed.read().1>
                <Button label=t!("show-more") on_press=store.sender(PastGamesAction::ShowMore(list)) />
            </Show>
        </Show>
    }
}

#[component]
fn Listed(list: List, entry: Entry, date: Option<String>) -> impl IntoView {
    let store = use_store();
    let Entry { id, picture, title, subtitle, details, outcome, winner, moves, manner, .. } = entry;
    let ending = Text::separated(manner.into_iter().chain(date.map(Text::Plain)));
    let stones = store.peek(|state| state.library().settings().shows_stones(picture.ruleset()));
    let (open, delete) = match list {
        List::Studies => {
            (store.sender(Destination::StoredStudy(id)), PastGamesAction::DeleteStudy(id))
        }
        _ => (store.sender(PlayAction::Reopen(id)), PastGamesAction::DeleteGame(id)),
    };
    let result =
        outcome.map(|outcome| if let Outcome::Won(side) = outcome { side.key() } else { "draw" });
    view! {
        <li id=format!("entry-{id}")>
            <button
                type="button"
                class="tile"
                data-result=result
                data-moves=moves
                data-study=(list == List::Studies).then_some("")
                on:click=move |_| open.run(())
            >
                <Picture game=picture stones close_up=true />
                <span class="words">
                    <strong>{write(&title)}</strong>
                    " "
                    <bdi>{write(&subtitle)}</bdi>
                    " "
                    <small>{write(&details)}</small>
                    " "
                    <small>{write(&ending)}</small>
                </span>
                {winner.map(|seat| view! { <PlayerFace avatar=seat.avatar() /> })}
            </button>
            <Button class="icon-only quiet delete" icon=Glyph::Trash label=t!("delete") on_press=store.sender(delete) />
        </li>
    }
}

/// It stands where the game or the study stood, so nothing jumps.
#[component]
fn Deleted(entry: Entry) -> impl IntoView {
    let undo = use_store().sender(PastGamesAction::UndoDelete(entry.id));
    view! {
        <li class="deleted" id=format!("entry-{}", entry.id)>
            <p>{write(&entry.deleted_message)}</p>
            <Button icon=Glyph::Undo label=t!("undo") on_press=undo />
        </li>
    }
}
