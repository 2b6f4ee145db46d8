//! Who was winning after each move, with a slider laid over it.

use crate::ui::{
    drawing::Mark,
    store::use_store,
    words::{lessons, t},
};
use leptos::prelude::*;
use noughts_protocol::Judgement;
use noughts_rules::Player;
use noughts_state::{Action, State};

/// `judgements` has a place for each position. `flaws` are the positions that a flawed move led to.
#[component]
pub fn Strip(
    #[prop(into)] judgements: Signal<Vec<Option<Judgement>>>,
    #[prop(into)] flaws: Signal<Vec<usize>>,
) -> impl IntoView {
    let store = use_store();
    let stones = store.memo(State::shows_stones);
    let last = Memo::new(move |_| judgements.read().len().saturating_sub(1));
    let step = store.memo(|state| state.game().moves().len());
    let first = store.memo(|state| state.game().side_after(0));
    let bars = move |side: Player, is_proved: bool| {
        let outline = move || outline(&judgements.read(), first.get(), side, is_proved);
        view! { <path class=format!("bar-of {}", side.key()) class:guess=!is_proved d=outline /> }
    };
    let dots =
        move || flaws.read().iter().map(|moves| format!("M{moves} 0h.001")).collect::<String>();
    view! {
        <div class="sides">
            {move || Player::BOTH.map(|side| view! { <Mark side stones=stones.get() /> })}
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
                aria-valuetext=store.memo(lessons::standing)
                style:--bars=move || (last.get() + 1).to_string()
                // As a property, and with the value after it, which it would otherwise hold down.
                prop:max=last
                prop:value=move || step.get().min(last.get())
                on:input:target=move |event| {
                    store.send(Action::Step(event.target().value_as_number() as usize))
                }
            />
        </div>
    }
}

/// A bar for each position in which `side` leads: up for X and down for O.
fn outline(
    judgements: &[Option<Judgement>],
    first: Player,
    side: Player,
    is_proved: bool,
) -> String {
    let bar = |(moves, judged): (usize, &Option<Judgement>)| {
        let judged = judged.filter(|judged| judged.value.is_some() == is_proved)?;
        let lead = judged.chance as i32 - 50;
        let is_x_to_play = moves.is_multiple_of(2) == (first == Player::X);
        let lead_of_x = if is_x_to_play { lead } else { -lead };
        ((lead_of_x >= 0) == (side == Player::X))
            .then(|| format!("M{moves} 0m-.42 0v{}h.84V0", -lead_of_x))
    };
    judgements.iter().enumerate().filter_map(bar).collect()
}
