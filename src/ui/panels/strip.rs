//! Who was winning after each move, with a slider laid over it.

use crate::ui::{
    drawing::Mark,
    store::use_store,
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::Player;
use noughts_state::{
    Action,
    view::{Bar, Graph},
};

#[component]
pub fn Strip(graph: Memo<Graph>) -> impl IntoView {
    let store = use_store();
    let stones = Memo::new(move |_| graph.read().stones);
    let pieces = store.view_memo(|view| view.board.pieces());
    let last = Memo::new(move |_| graph.read().bars.len().saturating_sub(1));
    let bars = move |side: Player, is_proved: bool| {
        let outline = move || outline(&graph.read().bars, side, is_proved);
        view! { <path class=format!("bar-of {}", side.key()) class:guess=!is_proved d=outline /> }
    };
    let dots = move || {
        graph.read().flaws.iter().map(|moves| format!("M{moves} 0h.001")).collect::<String>()
    };
    view! {
        <div class="sides">
            {move || Player::BOTH.map(|side| view! { <Mark side pieces=pieces.get() /> })}
        </div>
        <div class="strip" class:wood=stones>
            <svg
                viewBox=move || format!("-.5 -50 {} 100", last.get() + 1)
                preserveAspectRatio="none"
                aria-hidden="true"
            >
                {Player::BOTH.map(|side| (bars(side, true), bars(side, false)))}
                <path class="level" d=move || format!("M0 0H{}", last.get()) />
                <path class="flaws" d=dots />
            </svg>
            <input
                type="range"
                aria-label=t!("move")
                aria-valuetext=move || Some(write(&graph.read().spoken)).filter(|text| !text.is_empty())
                style:--bars=move || (last.get() + 1).to_string()
                // `max` is a property and is set first, since the browser clamps `value` to it.
                prop:max=move || graph.read().bars.len().saturating_sub(1)
                prop:value=move || graph.read().shown
                on:input:target=move |event| {
                    store.send(Action::Step(event.target().value_as_number() as usize))
                }
            />
        </div>
    }
}

/// A bar for each position in which `side` leads: up for X and down for O.
fn outline(bars: &[Option<Bar>], side: Player, is_proved: bool) -> String {
    let path = |(moves, bar): (usize, &Option<Bar>)| {
        let bar =
            bar.filter(|bar| bar.is_proved == is_proved && (bar.lead >= 0) == (side == Player::X))?;
        Some(format!("M{moves} 0m-.42 0v{}h.84V0", -bar.lead))
    };
    bars.iter().enumerate().filter_map(path).collect()
}
