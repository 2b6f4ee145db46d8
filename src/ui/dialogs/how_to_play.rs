use crate::{
    browser::dom,
    ui::{
        drawing::{Frame, Icon},
        effects::Voice,
        store::use_store,
        widgets::Button,
        words::{t, write},
    },
};
use leptos::prelude::*;
use noughts_rules::Ruleset;
use noughts_state::Action;
use noughts_state::games::Demonstration;
use noughts_state::screens::play::PlayAction;
use noughts_state::view::Glyph;
use noughts_state::words::games;
use std::time::Duration;

const FRAME_TIME: Duration = Duration::from_millis(1000);
/// The end of the game stays for this many more frames, before the film starts again.
const HELD_FRAMES: usize = 2;

/// A short film and two sentences, which the device can read aloud.
#[component]
pub fn HowToPlay(ruleset: Ruleset) -> impl IntoView {
    let (store, voice) = (use_store(), expect_context::<Voice>());
    let stones = store.peek(|state| state.library().settings().shows_stones(ruleset));
    // Someone who checks the rules in the middle of a game goes back to it.
    let is_under_way = store.peek(|state| {
        state.game().ruleset() == ruleset && state.game().position().outcome().is_none()
    });
    let play =
        if is_under_way { Action::CloseDialog } else { PlayAction::ChangeBoard(ruleset).into() };
    let read_aloud = move || voice.say(&games::rules(ruleset, stones));
    view! {
        <div class="how-to-play">
            <Film ruleset stones />
            <div class="stack">
                <h3>{write(&games::name(ruleset))}</h3>
                <p>{write(&games::rules(ruleset, stones))}</p>
                <div class="row">
                    <Show when=move || voice.is_present()>
                        <Button icon=Glyph::Speaker label=t!("read-aloud") on_press=read_aloud />
                    </Show>
                    <Button class="primary" icon=Glyph::Play label=t!("play") on_press=store.sender(play) />
                </div>
            </div>
        </div>
    }
}

/// With reduced motion it stays on one frame.
#[component]
fn Film(ruleset: Ruleset, stones: bool) -> impl IntoView {
    let Demonstration { frames, still } = Demonstration::of(ruleset);
    let (is_still, last) = (dom::prefers_reduced_motion(), frames.len() - 1);
    let (ticks, is_paused) =
        (RwSignal::new(if is_still { still } else { 0 }), RwSignal::new(is_still));
    let shown = Memo::new(move |_| last.min(ticks.get() % (last + 1 + HELD_FRAMES)));
    let tick = move || {
        if is_paused.try_get_untracked() == Some(false) {
            *ticks.write() += 1;
        }
    };
    if let Ok(timer) = set_interval_with_handle(tick, FRAME_TIME) {
        on_cleanup(move || timer.clear());
    }
    let pause = view! {
        <button
            type="button"
            class="icon-only quiet"
            aria-label=move || if is_paused.get() { t!("resume") } else { t!("pause") }
            on:click=move |_| is_paused.update(|is_paused| *is_paused = !*is_paused)
        >
            {move || view! { <Icon glyph=if is_paused.get() { Glyph::Play } else { Glyph::Pause } /> }}
        </button>
    };
    view! {
        <div class="preview film">
            // A key draws each frame afresh, which starts its animation.
            <For each=move || [shown.get()] key=|index| *index let:index>
                <Frame game=frames[index].clone() end=frames[last].clone() stones />
            </For>
            {(!is_still).then_some(pause)}
        </div>
    }
}
