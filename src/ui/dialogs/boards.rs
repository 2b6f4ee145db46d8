//! Choosing a board: the presets, or any size and rule.

use crate::ui::{
    node::{Node, element, live},
    store::Store,
    widgets::{dialog_button, form, input, labelled, problem, select},
};
use leptos::prelude::*;
use noughts::{Rule, Ruleset, state::Action};

const PRESET_NAMES: [&str; 5] =
    ["Classic 3×3", "4×4", "5×5 with four", "9×9 with five", "Gomoku 15×15"];

pub fn presets(store: Store) -> Node {
    let current = store.peek().game().ruleset();
    let preset = |(ruleset, name): (Ruleset, &str)| {
        dialog_button(store, "button", name, Action::ChangeBoard(ruleset))
            .pressed(live(move || ruleset == current))
    };
    element("div.choices").children(Ruleset::PRESETS.into_iter().zip(PRESET_NAMES).map(preset))
}

pub fn custom(store: Store) -> Node {
    let current = store.peek().game().ruleset();
    let numbers = StoredValue::new([
        current.width(),
        current.height(),
        current.length(),
        current.rule() as usize,
    ]);

    let refusal = RwSignal::new(None);
    let number = |(index, label): (usize, &'static str)| {
        let edit = move |text: String| {
            // Zero is out of every range, so anything unreadable is refused with the range.
            numbers.write_value()[index] = text.parse().unwrap_or(0);
            None
        };
        labelled(
            label,
            input("number", &numbers.get_value()[index].to_string()).on_edit(Box::new(edit)),
        )
    };
    let start = move || {
        let [width, height, length, rule] = numbers.get_value();
        match Ruleset::new(width, height, length, [Rule::Free, Rule::Exact][rule]) {
            Ok(ruleset) => store.close_and_send(Action::ChangeBoard(ruleset)),
            Err(cause) => refusal.set(Some(format!("That board won’t work: {cause}."))),
        }
    };
    let fields = ["Width", "Height", "Length to win"].into_iter().enumerate().map(number);
    let rules = ["Longer wins", "Exact length"];
    let children = vec![
        element("div.numbers").children(fields),
        select(
            "Rule",
            &rules,
            live(move || current.rule() as usize),
            Box::new(move |index| numbers.write_value()[3] = index),
        ),
        problem(refusal),
    ];
    form(children, "Start on this board", Box::new(start))
}
