use crate::{
    browser::clock,
    ui::{
        drawing::Icon,
        store::use_store,
        words::{t, write},
    },
};
use leptos::prelude::*;
use noughts_protocol::{Difficulty, has_own_puzzles};
use noughts_state::view::Glyph;
use noughts_state::{Destination, words::games};

#[component]
pub fn Puzzles() -> impl IntoView {
    let store = use_store();
    let today = clock::today();
    let is_solved = store.peek(|state| state.library().puzzles().has_solved_daily(today));
    let variant = store.peek(|state| state.game().ruleset().variant());
    view! {
        {has_own_puzzles(variant).then(|| view! { <h3>{write(&games::variant(variant))}</h3> })}
        <div class="puzzle-cards">
            {Difficulty::ALL.map(|difficulty| view! { <PuzzleCard difficulty /> })}
            <button
                type="button"
                class="tile daily"
                on:click=move |_| store.send(Destination::DailyPuzzle(clock::today()))
            >
                <Icon glyph=if is_solved { Glyph::Tick } else { Glyph::Calendar } />
                <span class="words">
                    <strong>{t!("daily-puzzle")}</strong>
                    " "
                    <small>
                        {store.memo(move |state| write(&games::daily(state.library().puzzles(), today)))}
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
            on:click=move |_| store.send(Destination::Puzzle(difficulty))
        >
            <span class="stars">{stars.collect_view()}</span>
            <strong>{t!("win-in", moves = difficulty.moves())}</strong>
            " "
            <small>
                {store
                    .memo(move |state| {
                        t!("puzzles-solved", count = state.library().puzzles().solved(state.game().ruleset().variant(), difficulty))
                    })}
            </small>
        </button>
    }
}
