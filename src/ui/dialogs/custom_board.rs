use crate::ui::{
    drawing::{Glyph, Icon, Picture},
    games::won_example,
    store::use_store,
    widgets::{Choice, Stepper},
    words::{alerts, t},
};
use leptos::prelude::*;
use noughts::{Rule, Ruleset, state::Action};

/// Any size and rule, with a picture that follows the fields.
#[component]
pub fn CustomBoard() -> impl IntoView {
    let store = use_store();
    let (current, settings) = store.peek(|state| (state.game().ruleset(), state.settings));
    let [width, height, length] = [current.width(), current.height(), current.length()]
        .map(|number| RwSignal::new(number.to_string()));
    let rule = RwSignal::new(current.rule());
    // Zero is out of every range, so anything unreadable is refused with the range.
    let number = |text: RwSignal<String>| text.read().trim().parse().unwrap_or(0);
    let ruleset =
        Memo::new(move |_| Ruleset::new(number(width), number(height), number(length), rule.get()));
    let pictured = Memo::new(move |last| ruleset.get().unwrap_or(last.copied().unwrap_or(current)));
    let picture = move || {
        view! { <Picture game=won_example(pictured.get()) stones=settings.shows_stones(pictured.get()) /> }
    };
    let refusal = move || {
        let cause = ruleset.get().err()?;
        Some(view! {
            <div role="alert" class="alert">
                <p>{alerts::bad_board(cause)}</p>
            </div>
        })
    };
    view! {
        <form
            class="custom-board"
            on:submit=move |event| {
                event.prevent_default();
                if let Ok(ruleset) = ruleset.get_untracked() {
                    store.send(Action::ChangeBoard(ruleset));
                }
            }
        >
            <div class="preview">{picture} {refusal}</div>
            <div class="stack">
                <Stepper label=t!("width") text=width least=3 most=Ruleset::MAX_SIDE />
                <Stepper label=t!("height") text=height least=3 most=Ruleset::MAX_SIDE />
                <Stepper label=t!("length-to-win") text=length least=3 most=8 />
                <Choice
                    label=t!("longer-line")
                    options=vec![
                        (Rule::Free, t!("longer-line-wins")),
                        (Rule::Exact, t!("longer-line-fails")),
                    ]
                    chosen=rule
                    on_choose=move |chosen| rule.set(chosen)
                />
                <button type="submit" class="button primary">
                    <Icon glyph=Glyph::Play />
                    {t!("play-this-board")}
                </button>
            </div>
        </form>
    }
}
