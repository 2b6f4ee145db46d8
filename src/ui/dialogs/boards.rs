//! Choosing a board: the presets, or any size and rule.

use crate::ui::{
    store::Store,
    widgets::{button, element, form, input, labelled, live, problem, select},
};
use leptos::prelude::*;
use noughts::{Rule, Ruleset, state::Action};

const PRESET_NAMES: [&str; 5] =
    ["Classic 3×3", "4×4", "5×5 with four", "9×9 with five", "Gomoku 15×15"];

pub fn presets(store: Store) -> AnyView {
    let current = store.peek().game().ruleset();
    let preset = |(ruleset, name): (Ruleset, &str)| {
        button(name, move || store.close_and_send(Action::ChangeBoard(ruleset)))
            .pressed(move || ruleset == current)
            .view()
    };
    element("div", "choices", Ruleset::PRESETS.into_iter().zip(PRESET_NAMES).map(preset).collect())
}

pub fn custom(store: Store) -> AnyView {
    let current = store.peek().game().ruleset();
    let numbers = StoredValue::new([current.width(), current.height(), current.length()]);
    let rule = StoredValue::new(current.rule() as usize);
    let refusal = RwSignal::new(None);
    let number = |(index, label): (usize, &'static str)| {
        let edit = move |text: String| {
            // Zero is out of every range, so anything unreadable is refused with the range.
            numbers.write_value()[index] = text.parse().unwrap_or(0);
            None
        };
        labelled(
            label,
            input("number", numbers.get_value()[index].to_string(), String::new(), Box::new(edit)),
        )
    };
    let start = move || {
        let [width, height, length] = numbers.get_value();
        match Ruleset::new(width, height, length, [Rule::Free, Rule::Exact][rule.get_value()]) {
            Ok(ruleset) => store.close_and_send(Action::ChangeBoard(ruleset)),
            Err(cause) => refusal.set(Some(format!("That board won’t work: {cause}."))),
        }
    };
    let fields = ["Width", "Height", "Length to win"].into_iter().enumerate().map(number).collect();
    let rules = ["Longer wins too", "Exact length"];
    let children = vec![
        element("div", "numbers", fields),
        select(
            "Rule",
            &rules,
            live(move || rule.get_value()),
            Box::new(move |index| rule.set_value(index)),
        ),
        problem(refusal),
    ];
    form(children, "Start on this board", Box::new(start))
}
