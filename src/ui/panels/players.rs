use super::clock::Clock;
use crate::ui::{
    drawing::{Icon, Mark, PlayerFace, ReactionPicture},
    store::use_store,
    words::{t, width, write},
};
use leptos::prelude::*;
use noughts_state::{
    Action, Card,
    board::Pieces,
    view::{CardView, Glyph},
};

#[component]
pub fn Players() -> impl IntoView {
    let store = use_store();
    view! {
        {store.when_shown(
            |view| view.cards.clone().map(|[first, _]| first),
            |shown| view! { <PlayerCard card=Card::First shown /> },
        )}
        {store.when_shown(
            |view| view.cards.clone().map(|[_, second]| second),
            |shown| view! { <PlayerCard card=Card::Second shown /> },
        )}
    }
}

/// A face, a name, a mark and a score. Pressing it opens the choices about that player.
#[component]
fn PlayerCard(card: Card, shown: Memo<CardView>) -> impl IntoView {
    let store = use_store();
    let stones = store.view_memo(|view| view.board.stones);
    // The coach speaks of X and O, so the card shows those even when faces are the marks.
    let pieces = store.view_memo(|view| Pieces { faces: None, ..view.board.pieces() });
    // Drawings are made afresh when what they read changes, so each reads a memo of its own.
    let seat = Memo::new(move |_| shown.read().seat.clone());
    let mark = Memo::new(move |_| shown.read().mark);
    let mood = Memo::new(move |_| shown.read().mood);
    let name = Memo::new(move |_| write(&shown.read().name));
    let detail = Memo::new(move |_| shown.read().detail());
    let wins = Memo::new(move |_| shown.read().wins);
    let wins_needed = Memo::new(move |_| shown.read().wins_needed);
    let clock = Memo::new(move |_| shown.read().clock);
    let reaction = Memo::new(move |_| shown.read().reaction);
    let level = move || {
        let level = write(&detail.get()?);
        Some(view! { <small>" " <span>{level}</span> <Icon glyph=Glyph::Down /></small> })
    };
    // The stylesheet shrinks a long name, or else its longest word if there is room to wrap it.
    let longest_word = move || name.read().split(' ').map(width).max().unwrap_or(1).to_string();
    view! {
        <button
            type="button"
            class=if card == Card::First { "player first" } else { "player second" }
            class:lit=move || shown.read().is_lit
            class:champion=move || shown.read().is_champion
            class:stones=stones
            class:in-match=move || shown.read().in_match
            data-seat=move || mark.get().key()
            data-wins=wins
            disabled=move || shown.read().opens.is_none()
            title=move || (seat.read().friend().is_none()).then(|| t!("choose-player"))
            on:click=move |_| {
                if let Some(dialog) = shown.get_untracked().opens {
                    store.send(Action::Show(dialog));
                }
            }
        >
            {move || view! { <PlayerFace avatar=seat.read().avatar() mood /> }}
            {move || reaction.get().map(|reaction| view! { <ReactionPicture reaction /> })}
            <Show when=move || shown.read().is_champion>
                <Icon glyph=Glyph::Trophy />
            </Show>
            <span class="words">
                <bdi class="name" style:--length=move || width(&name.read()).to_string() style:--word=longest_word>
                    {name}
                </bdi>
                <span class="detail">
                    <Show when=move || clock.read().is_some()>
                        <Clock shown=clock />
                    </Show>
                    {level}
                    {move || wins_needed.get().map(|needed| view! { <MatchProgress needed wins /> })}
                </span>
            </span>
            <span class="signal">{move || write(&shown.read().signal)}</span>
            <span class="spoken">" " {move || write(&shown.read().summary(stones.get()))}</span>
            {move || view! { <Mark side=mark.get() pieces=pieces.get() /> }}
            <span class="score" aria-hidden="true">{wins}</span>
        </button>
    }
}

/// A dot for each win that the match needs.
#[component]
fn MatchProgress(needed: u32, wins: Memo<u32>) -> impl IntoView {
    let pip = move |index: u32| view! { <i class:won=move || index < wins.get()></i> };
    view! { <span class="pips">{(0..needed).map(pip).collect_view()}</span> }
}
