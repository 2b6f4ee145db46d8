//! Choosing the clocks.

use crate::ui::{
    store::use_store,
    widgets::{Choice, Switch},
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    Allowance, Card, TimeControl, say, screens::play::PlayAction, view::MatchView, words::Text,
};

const SECONDS_A_MOVE: &[u32] = &[3, 5, 10, 15, 20, 30, 60];
const MINUTES: &[u32] = &[1, 2, 3, 5, 10, 15, 30, 60];
const INCREMENTS: &[u32] = &[0, 1, 2, 3, 5, 10, 30];

#[component]
pub fn ClockOptions(shown: Memo<MatchView>) -> impl IntoView {
    let store = use_store();
    let players = shown.get_untracked().sides.map(|side| side.seat.who());
    let names = StoredValue::new(shown.get_untracked().sides.map(|side| side.name));
    let control = store.memo(|state| state.play().time_control(state.library()));
    let choose = move |clocks: Option<TimeControl>| store.send(PlayAction::SetClocks(clocks));
    let kind = Signal::derive(move || control.get().map(|control| control.kind()));
    // An exception for someone who is not playing is not shown.
    let differs = Memo::new(move |_| {
        control
            .get()
            .and_then(|control| control.exception)
            .is_some_and(|own| players.contains(&own.0))
    });
    let form = Memo::new(move |_| (kind.get(), differs.get()));
    let kinds = vec![
        (None, say!("clocks-off")),
        (Some(Allowance::FAMILY), say!("clocks-per-move")),
        (Some(Allowance::CLUB), say!("clocks-per-game")),
    ];
    let choose_kind = move |usual: Option<Allowance>| {
        choose(usual.map(|usual| TimeControl { usual, exception: None }))
    };
    let let_differ = move |on: bool| {
        choose(control.get_untracked().map(|control| TimeControl {
            exception: on.then_some((players[1], control.usual)),
            ..control
        }))
    };
    let times = move |card: Card| {
        let time = Signal::derive(move || {
            control
                .get()
                .map_or(Allowance::FAMILY, |control| control.for_players(players)[card as usize])
        });
        let change = Callback::new(move |time: Allowance| {
            choose(
                control
                    .get_untracked()
                    .map(|control| control.with_time(players[card as usize], time)),
            )
        });
        let name = differs
            .get()
            .then(|| view! { <h3><bdi>{write(&names.read_value()[card as usize])}</bdi></h3> });
        view! { <div class="times" role="group">{name} <Times time change /></div> }
    };
    view! {
        <Choice
            label=t!("clocks")
            options=kinds
            chosen=kind
            on_choose=choose_kind
        />
        <Show when=move || kind.get().is_some()>
            <div class="switches">
                <Switch label=t!("clocks-differ") on=differs on_change=let_differ />
            </div>
            {move || Card::BOTH.into_iter().take(if form.get().1 { 2 } else { 1 }).map(times).collect_view()}
        </Show>
    }
}

/// One player's time.
#[component]
fn Times(time: Signal<Allowance>, change: Callback<Allowance>) -> impl IntoView {
    let number = move |label: String,
                       numbers: &[u32],
                       read: fn(Allowance) -> u32,
                       set: fn(Allowance, u32) -> Allowance| {
        let options = numbers.iter().map(|&number| (number, Text::from(number))).collect();
        view! {
            <Choice folded=true label options chosen=Signal::derive(move || read(time.get())) on_choose=move |number| change.run(set(time.get_untracked(), number)) />
        }
    };
    match time.get_untracked().increment {
        None => vec![number(
            t!("clocks-seconds"),
            SECONDS_A_MOVE,
            |time| time.seconds,
            |time, seconds| Allowance { seconds, ..time },
        )],
        Some(_) => vec![
            number(
                t!("clocks-minutes"),
                MINUTES,
                |time| time.seconds / 60,
                |time, minutes| Allowance { seconds: 60 * minutes, ..time },
            ),
            number(
                t!("clocks-increment"),
                INCREMENTS,
                |time| time.increment.unwrap_or(0),
                |time, added| Allowance { increment: Some(added), ..time },
            ),
        ],
    }
}
