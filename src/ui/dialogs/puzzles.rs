use crate::{
    browser::clock,
    ui::{
        drawing::{Glyph, Icon},
        store::use_store,
        words::{games, lessons, t},
    },
};
use leptos::prelude::*;
use noughts_protocol::Difficulty;
use noughts_state::Action;

#[component]
pub fn Puzzles() -> impl IntoView {
    let store = use_store();
    let today = clock::today();
    let is_solved = store.peek(|state| state.puzzles.has_solved_daily(today));
    let variant = store.peek(|state| state.game().ruleset().variant());
    let offered = Difficulty::ALL.into_iter();
    view! {
        {noughts_protocol::has_own_puzzles(variant).then(|| view! { <h3>{games::variant(variant)}</h3> })}
        <div class="puzzle-cards">
            {offered.map(|difficulty| view! { <PuzzleCard difficulty /> }).collect_view()}
            <button
                type="button"
                class="tile daily"
                on:click=move |_| store.send(Action::DailyPuzzle(clock::today()))
            >
                <Icon glyph=if is_solved { Glyph::Tick } else { Glyph::Calendar } />
                <span class="words">
                    <strong>{t!("daily-puzzle")}</strong>
                    " "
                    <small>
                        {store.memo(move |state| lessons::daily_standing(&state.puzzles, today))}
                    </small>
                </span>
            </button>
        </div>
        <p class="aside">{t!("game-waits")}</p>
    }
}

/// A star for each move of the win, for those who cannot read the number.
#[component]
fn PuzzleCard(difficulty: Difficulty) -> impl IntoView {
    let store = use_store();
    let stars = (0..difficulty.moves()).map(|_| view! { <Icon glyph=Glyph::Star /> });
    view! {
        <button
            type="button"
            class="tile"
            on:click=move |_| store.send(Action::NewPuzzle(difficulty))
        >
            <span class="stars">{stars.collect_view()}</span>
            <strong>{t!("win-in", moves = difficulty.moves())}</strong>
            " "
            <small>
                {store
                    .memo(move |state| {
                        t!("puzzles-solved", count = state.puzzles.solved(state.game().ruleset().variant(), difficulty))
                    })}
            </small>
        </button>
    }
}
