//! Buttons, fields and alerts.

use super::{
    icons::Icon,
    node::{Live, Node, dynamic, element, fixed, live},
    store::Store,
};
use js_sys::Reflect;
use leptos::prelude::*;
use noughts::state::Action;
use std::sync::Arc;
use wasm_bindgen::JsValue;
use web_sys::Event;

/// A button; `selector` is `"button"` with any classes.
pub fn button(
    selector: &'static str,
    icon: Option<Icon>,
    label: &str,
    press: Box<dyn Fn()>,
) -> Node {
    let button = element(selector).set("type", "button").on("click", Box::new(move |_| press()));
    button.children(icon.map(Icon::node)).child(fixed("span.label", label))
}

/// A button whose label is for screen readers only.
pub fn icon_button(icon: Icon, label: &str, press: Box<dyn Fn()>) -> Node {
    button("button.icon-only", Some(icon), label, press)
}

/// A button that closes the dialog and acts.
pub fn dialog_button(store: Store, selector: &'static str, label: &str, action: Action) -> Node {
    button(selector, None, label, Box::new(move || store.close_and_send(action.clone())))
}

impl Node {
    pub fn enabled(self, enabled: Live<bool>) -> Self {
        self.bind("disabled", live(move || (!enabled()).then(String::new)))
    }

    /// Makes a button one of a set of choices.
    pub fn pressed(self, pressed: Live<bool>) -> Self {
        self.bind(
            "aria-pressed",
            live(move || Some(if pressed() { "true" } else { "false" }.into())),
        )
    }

    /// Hears every change to a field's text. Text that `edit` returns is put back.
    pub fn on_edit(self, edit: Box<dyn Fn(String) -> Option<String>>) -> Self {
        let hear = move |event: Event| {
            if let Some(restored) = edit(of_target(&event, "value").as_string().unwrap_or_default())
            {
                let _ = Reflect::set(&event.target().into(), &"value".into(), &restored.into());
            }
        };
        self.on("input", Box::new(hear))
    }
}

fn of_target(event: &Event, property: &str) -> JsValue {
    Reflect::get(&event.target().into(), &property.into()).unwrap_or_default()
}

pub fn labelled(label: &str, control: Node) -> Node {
    element("label.field").child(fixed("span.label", label)).child(control)
}

pub fn toggle(label: &str, on: Live<bool>, set: Box<dyn Fn(bool)>) -> Node {
    let switch = element("input")
        .set("type", "checkbox")
        .bind_property("checked", live(move || on().into()));
    labelled(
        label,
        switch.on("change", Box::new(move |event| set(of_target(&event, "checked") == true))),
    )
}

/// A drop-down list; `chosen` and `choose` speak in indexes of `options`.
pub fn select(
    label: &str,
    options: &[&str],
    chosen: Live<usize>,
    choose: Box<dyn Fn(usize)>,
) -> Node {
    let change =
        move |event| choose(of_target(&event, "selectedIndex").as_f64().unwrap_or(0.0) as usize);
    // Each option follows the choice itself: a list's own index is set before it has options.
    let chosen = Arc::new(chosen);
    let option = |(index, words): (usize, &&str)| {
        let chosen = chosen.clone();
        fixed("option", words).bind_property("selected", live(move || (chosen() == index).into()))
    };
    let list = element("select")
        .set("aria-label", label)
        .children(options.iter().enumerate().map(option))
        .on("change", Box::new(change));
    labelled(label, list)
}

pub fn input(kind: &str, value: &str) -> Node {
    element("input").set("type", kind).set("value", value).set("autocomplete", "off")
}

/// Fields with a button, which Enter in a field presses too.
pub fn form(fields: Vec<Node>, label: &str, submit: Box<dyn Fn()>) -> Node {
    let on_submit = move |event: Event| {
        event.prevent_default();
        submit();
    };
    element("form.stack")
        .set("novalidate", "")
        .on("submit", Box::new(on_submit))
        .children(fields)
        .child(fixed("button.primary", label))
}

pub fn alert(message: &str) -> Node {
    element("div.alert").set("role", "alert").child(fixed("p", message))
}

/// Shows the message, if there is one, as an alert.
pub fn problem(message: RwSignal<Option<String>>) -> Node {
    dynamic(live(move || message.read().iter().map(|words| alert(words)).collect()))
}
