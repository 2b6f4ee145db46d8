//! What only the set-up screen has.

use crate::ui::{
    store::use_store,
    widgets::{Button, Choice},
    words::t,
};
use leptos::prelude::*;
use noughts_rules::{Player, Ruleset, Size, Variant};
use noughts_state::{
    Action, say,
    screens::setup::SetupAction,
    view::Glyph,
    words::{games, names},
};

/// What a tap places, who is to play, and on which board.
#[component]
pub fn SetupTools(tool: Memo<Player>) -> impl IntoView {
    let store = use_store();
    let ruleset = store.view_memo(|view| view.board.game.ruleset());
    let mut sizes = [(3, 3), (9, 5), (15, 5), (20, 5)].map(|(side, length)| Size {
        width: side,
        height: side,
        length,
    });
    let own = ruleset.get_untracked().size();
    if !sizes.contains(&own) {
        sizes[1] = own;
    }
    let boards = sizes
        .map(|size| (size, say!("board-size", width = size.width, height = size.height)))
        .to_vec();
    // A rule that the new board cannot have gives way to the free one.
    let resize = move |size: Size| {
        if let Ok(resized) = Ruleset::of(ruleset.get_untracked().variant(), size)
            .or(Ruleset::of(Variant::Free, size))
        {
            store.send(SetupAction::ChangeRules(resized));
        }
    };
    let stones = store.view_memo(|view| view.board.stones);
    let sides = move || Player::BOTH.map(|side| (side, names::side(side, stones.get()))).to_vec();
    view! {
        <div class="tools">
            {move || view! {
                <Choice
                    label=t!("setup-place")
                    options=sides()
                    chosen=tool
                    on_choose=move |side| store.send(SetupAction::ChooseTool(side))
                />
                <Choice
                    label=t!("setup-turn")
                    options=sides()
                    chosen=store.view_memo(|view| view.board.game.position().to_play())
                    on_choose=move |side| store.send(SetupAction::ChooseTurn(side))
                />
            }}
            <Choice
                folded=true
                label=t!("setup-board")
                options=boards
                chosen=Signal::derive(move || ruleset.get().size())
                on_choose=resize
            />
            <RuleChoice folded=true on_choose=move |ruleset| store.send(SetupAction::ChangeRules(ruleset)) />
        </div>
    }
}

/// Under a set-up's board, in place of the tools of a game.
#[component]
pub fn SetupButtons() -> impl IntoView {
    let store = use_store();
    view! {
        <Button icon=Glyph::Undo label=t!("undo") disabled=store.view_memo(|view| !view.available.undo) on_press=store.sender(Action::Undo) />
        <Button icon=Glyph::Trash label=t!("setup-clear") on_press=store.sender(SetupAction::Clear) />
    }
}

/// Freestyle, exactly five or Renju, on a board where five win.
#[component]
pub fn RuleChoice(
    #[prop(into)] on_choose: Callback<Ruleset>,
    #[prop(optional)] folded: bool,
) -> impl IntoView {
    let ruleset = use_store().view_memo(|view| view.board.game.ruleset());
    let choose = move |rule: Variant| {
        if let Ok(chosen) = Ruleset::of(rule, ruleset.get_untracked().size()) {
            on_choose.run(chosen);
        }
    };
    view! {
        <Show when=move || ruleset.with(|ruleset| ruleset.is_five_in_a_row())>
            <Choice
                folded
                label=t!("gomoku-rule")
                options=games::gomoku_rules()
                chosen=Signal::derive(move || ruleset.get().variant())
                on_choose=choose
            />
        </Show>
    }
}
