use crate::ui::{
    drawing::Glyph,
    store::{Store, use_store},
    widgets::{Button, Choice},
    words::{games, names, t},
};
use leptos::prelude::*;
use noughts_rules::{Player, Ruleset, Size, Variant};
use noughts_state::{Action, State};

/// What a tap places, and who is to play.
#[component]
pub fn Tools() -> impl IntoView {
    let store = use_store();
    let mut sizes = [(3, 3), (9, 5), (15, 5), (20, 5)].map(|(side, length)| Size {
        width: side,
        height: side,
        length,
    });
    let own = store.peek(|state| state.game().ruleset().size());
    if !sizes.contains(&own) {
        sizes[1] = own;
    }
    let boards = sizes
        .map(|size| (size, t!("board-size", width = size.width, height = size.height)))
        .to_vec();
    let stones = store.memo(State::shows_stones);
    let sides = move || Player::BOTH.map(|side| (side, names::side(side, stones.get()))).to_vec();
    view! {
        <div class="tools">
            {move || view! {
                <Choice
                    label=t!("setup-place")
                    options=sides()
                    chosen=store.memo(|state| state.editor().map_or(Player::X, |editor| editor.tool))
                    on_choose=move |side| store.send(Action::ChooseTool(side))
                />
                <Choice
                    label=t!("setup-turn")
                    options=sides()
                    chosen=store.memo(|state| state.game().position().to_play())
                    on_choose=move |side| store.send(Action::ChooseTurn(side))
                />
            }}
            <Choice
                label=t!("setup-board")
                options=boards
                chosen=store.memo(|state| state.game().ruleset().size())
                on_choose=move |size| change_rules(store, |_, variant| (size, variant))
            />
            <RuleChoice />
            <Button icon=Glyph::Close label=t!("setup-clear") on_press=store.sender(Action::ClearSetup) />
        </div>
    }
}

/// Freestyle, exactly five or Renju, on a board where five win.
#[component]
pub fn RuleChoice() -> impl IntoView {
    let store = use_store();
    let applies = store.memo(|state| {
        state.game().ruleset().length() == 5 && state.game().ruleset().variant().can_be_set_up()
    });
    move || {
        applies.get().then(|| {
            view! {
                <Choice
                    label=t!("gomoku-rule")
                    options=games::gomoku_rules()
                    chosen=store.memo(|state| state.game().ruleset().variant())
                    on_choose=move |rule| change_rules(store, |size, _| (size, rule))
                />
            }
        })
    }
}

/// A rule that the new board cannot have gives way to the free one.
fn change_rules(store: Store, change: impl FnOnce(Size, Variant) -> (Size, Variant)) {
    let now = store.peek(|state| state.game().ruleset());
    let (size, variant) = change(now.size(), now.variant());
    if let Ok(ruleset) = Ruleset::of(variant, size).or(Ruleset::of(Variant::Free, size)) {
        store.send(Action::ChangeRules(ruleset));
    }
}
