//! The few building blocks of the page.
//!
//! Each distinct `view!` and closure compiles to its own code. These take boxed closures and
//! return `AnyView`, so that each is compiled once: that keeps the download within its budget.

use super::icons::Icon;
use leptos::{html::custom, prelude::*};

/// A value that is read again whenever the signals behind it change.
pub type Live<T> = Box<dyn Fn() -> T + Send + Sync>;

pub fn live<T>(read: impl Fn() -> T + Send + Sync + 'static) -> Live<T> {
    Box::new(read)
}

pub fn element(tag: &'static str, class: &'static str, children: Vec<AnyView>) -> AnyView {
    custom(tag).class(class).child(children).into_any()
}

pub fn fixed(tag: &'static str, class: &'static str, words: impl Into<String>) -> AnyView {
    let words = words.into();
    text(tag, class, move || words.clone())
}

pub fn text(
    tag: &'static str,
    class: &'static str,
    words: impl Fn() -> String + Send + Sync + 'static,
) -> AnyView {
    fn build(tag: &'static str, class: &'static str, words: Live<String>) -> AnyView {
        custom(tag).class(class).child(words).into_any()
    }
    build(tag, class, live(words))
}

/// Children that are built again whenever the signals that `build` reads change.
pub fn dynamic(build: impl Fn() -> Vec<AnyView> + Send + Sync + 'static) -> AnyView {
    live(build).into_any()
}

pub struct Button {
    label: String,
    class: &'static str,
    icon: Option<Icon>,
    enabled: Live<bool>,
    pressed: Live<Option<String>>,
    press: Box<dyn Fn()>,
}

pub fn button(label: impl Into<String>, press: impl Fn() + 'static) -> Button {
    Button {
        label: label.into(),
        class: "",
        icon: None,
        enabled: live(|| true),
        pressed: live(|| None),
        press: Box::new(press),
    }
}

impl Button {
    pub fn class(self, class: &'static str) -> Self {
        Self { class, ..self }
    }

    pub fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    pub fn enabled(self, enabled: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { enabled: live(enabled), ..self }
    }

    /// Makes it one of a set of choices.
    pub fn pressed(self, pressed: impl Fn() -> bool + Send + Sync + 'static) -> Self {
        Self { pressed: live(move || Some(pressed().to_string())), ..self }
    }

    pub fn view(self) -> AnyView {
        let Self { label, class, icon, enabled, pressed, press } = self;
        let children: Vec<_> =
            icon.map(Icon::view).into_iter().chain([fixed("span", "label", label)]).collect();
        view! {
            <button type="button" class=class aria-pressed=pressed disabled=live(move || !enabled()) on:click=move |_| press()>
                {children}
            </button>
        }
        .into_any()
    }
}

pub fn labelled(label: &'static str, control: AnyView) -> AnyView {
    element("label", "field", vec![fixed("span", "label", label), control])
}

pub fn toggle(label: &'static str, on: Live<bool>, set: Box<dyn Fn(bool)>) -> AnyView {
    let input = view! {
        <input type="checkbox" prop:checked=on on:change=move |event| set(event_target_checked(&event)) />
    };
    labelled(label, input.into_any())
}

/// A drop-down list; `chosen` and `choose` speak in indexes of `options`.
pub fn select(
    label: &'static str,
    options: &[&'static str],
    chosen: Live<usize>,
    choose: Box<dyn Fn(usize)>,
) -> AnyView {
    let children: Vec<_> = options.iter().map(|&option| fixed("option", "", option)).collect();
    let (shown, options) = (options.to_vec(), options.to_vec());
    let change = move |event| {
        let value = event_target_value(&event);
        options.iter().position(|&option| option == value).map(&choose);
    };
    let list = view! {
        <select aria-label=label prop:value=live(move || shown[chosen()].to_owned()) on:change=change>
            {children}
        </select>
    };
    labelled(label, list.into_any())
}

/// A one-line field. `edit` hears every change, and may return text to put back.
pub fn input(
    kind: &'static str,
    value: String,
    placeholder: String,
    edit: Box<dyn Fn(String) -> Option<String>>,
) -> AnyView {
    let on_input = move |event| {
        let field = event_target::<web_sys::HtmlInputElement>(&event);
        if let Some(restored) = edit(field.value()) {
            field.set_value(&restored);
        }
    };
    view! { <input type=kind value=value placeholder=placeholder dir="auto" autocomplete="off" on:input=on_input /> }
        .into_any()
}

/// Fields with a button, which Enter in a field presses too.
pub fn form(fields: Vec<AnyView>, label: &'static str, submit: Box<dyn Fn()>) -> AnyView {
    let on_submit = move |event: web_sys::SubmitEvent| {
        event.prevent_default();
        submit();
    };
    let press = fixed("button", "primary", label);
    view! { <form class="stack" novalidate on:submit=on_submit>{fields}{press}</form> }.into_any()
}

pub fn alert(children: Vec<AnyView>) -> AnyView {
    view! { <div class="alert" role="alert">{children}</div> }.into_any()
}

/// Shows the message, if there is one, as an alert.
pub fn problem(message: RwSignal<Option<String>>) -> AnyView {
    dynamic(move || {
        message.get().map(|words| alert(vec![fixed("p", "", words)])).into_iter().collect()
    })
}
