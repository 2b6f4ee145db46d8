use crate::ui::{
    drawing::{Icon, Picture},
    store::use_store,
    widgets::{Choice, Stepper},
    words::{t, write},
};
use leptos::prelude::*;
use noughts_rules::{Boards, Ruleset, Size, Variant, text};
use noughts_state::games::finished_example;
use noughts_state::say;
use noughts_state::screens::play::PlayAction;
use noughts_state::view::Glyph;
use noughts_state::words::{alerts, games};

/// Any size and rule, with a picture that follows the fields.
#[component]
pub fn CustomBoard() -> impl IntoView {
    let store = use_store();
    let (current, settings) =
        store.peek(|state| (state.game().ruleset(), state.library().settings()));
    let [width, height, length] = [current.width(), current.height(), current.length()]
        .map(|number| RwSignal::new(number.to_string()));
    let variant =
        RwSignal::new(Some(current.variant()).filter(has_any_board).unwrap_or(Variant::Free));
    let is_plain = Memo::new(move |_| matches!(variant.get(), Variant::Free | Variant::Exact));
    let length_label = Memo::new(move |_| match variant.get() {
        Variant::Misere => t!("length-to-lose"),
        _ => t!("length-to-win"),
    });
    let others = Variant::ALL.iter().copied().filter(has_any_board);
    let others = others.filter(|other| !matches!(other, Variant::Free | Variant::Exact));
    let kinds: Vec<_> = [(Variant::Free, say!("game-classic"))]
        .into_iter()
        .chain(others.map(|other| (other, games::variant(other))))
        .collect();
    // Zero is out of every range, so anything unreadable is refused with the range.
    let number = |text: RwSignal<String>| text::number(&text.read()).unwrap_or(0);
    let ruleset = Memo::new(move |_| {
        let size = Size { width: number(width), height: number(height), length: number(length) };
        Ruleset::of(variant.get(), size)
    });
    let pictured = Memo::new(move |last| ruleset.get().unwrap_or(last.copied().unwrap_or(current)));
    let picture = move || {
        view! { <Picture game=finished_example(pictured.get()) stones=settings.shows_stones(pictured.get()) /> }
    };
    let refusal = move || {
        let cause = ruleset.get().err()?;
        Some(view! {
            <div role="alert" class="alert">
                <p>{write(&alerts::bad_board(cause))}</p>
            </div>
        })
    };
    view! {
        <form
            class="custom-board"
            on:submit=move |event| {
                event.prevent_default();
                if let Ok(ruleset) = ruleset.get_untracked() {
                    store.send(PlayAction::ChangeBoard(ruleset));
                }
            }
        >
            <div class="preview">{picture} {refusal}</div>
            <div class="stack">
                <Stepper label=t!("width") text=width range=Ruleset::SIDES />
                <Stepper label=t!("height") text=height range=Ruleset::SIDES />
                {move || view! { <Stepper label=length_label.get() text=length range=Ruleset::LENGTHS /> }}
                <Choice
                    label=t!("kind-of-game")
                    options=kinds
                    chosen=Signal::derive(move || if is_plain.get() { Variant::Free } else { variant.get() })
                    on_choose=move |chosen| variant.set(chosen)
                />
                <Show when=move || is_plain.get()>
                    <Choice
                        label=t!("longer-line")
                        options=vec![
                            (Variant::Free, say!("longer-line-wins")),
                            (Variant::Exact, say!("longer-line-fails")),
                        ]
                        chosen=variant
                        on_choose=move |chosen| variant.set(chosen)
                    />
                </Show>
                <button type="submit" class="button primary">
                    <Icon glyph=Glyph::Play />
                    {t!("play-this-board")}
                </button>
            </div>
        </form>
    }
}

fn has_any_board(variant: &Variant) -> bool {
    matches!(variant.boards(), Boards::Any | Boards::Usually(_))
}
