use crate::ui::words::write;
use leptos::prelude::*;
use noughts_state::words::Text;

/// Radio buttons, drawn as one bar. With `folded`, it is a drop-down list.
#[component]
pub fn Choice<T>(
    label: String,
    options: Vec<(T, Text)>,
    #[prop(into)] chosen: Signal<T>,
    on_choose: impl Fn(T) + Send + Sync + 'static,
    #[prop(optional)] folded: bool,
) -> impl IntoView
where
    T: Copy + PartialEq + Send + Sync + 'static,
{
    // The markup knows the options only by their places, so it is compiled once for every `T`.
    let (values, names): (Vec<T>, Vec<String>) =
        options.iter().map(|(value, words)| (*value, write(words))).unzip();
    let listed = values.clone();
    let is_chosen = Callback::new(move |index: usize| listed[index] == chosen.get());
    draw(
        label,
        names,
        folded,
        is_chosen,
        Callback::new(move |index: usize| on_choose(values[index])),
    )
}

fn draw(
    label: String,
    names: Vec<String>,
    folded: bool,
    is_chosen: Callback<usize, bool>,
    on_choose: Callback<usize>,
) -> AnyView {
    // The browser moves the choice itself, so it is put back if that is refused.
    let tried = Trigger::new();
    let is_shown = move |index: usize| {
        tried.track();
        is_chosen.try_run(index).unwrap_or_default()
    };
    let choose = move |index: usize| {
        on_choose.run(index);
        tried.notify();
    };
    let options = names.into_iter().enumerate();
    if folded {
        let option = |(index, name): (usize, String)| view! { <option prop:selected=move || is_shown(index)>{name}</option> };
        return view! {
            <label class="field">
                <span>{label}</span>
                <select on:change:target=move |event| choose(event.target().selected_index() as usize)>
                    {options.map(option).collect_view()}
                </select>
            </label>
        }
        .into_any();
    }
    let option = |(index, name): (usize, String)| {
        view! {
            <label>
                <input type="radio" name=label.clone() prop:checked=move || is_shown(index) on:change=move |_| choose(index) />
                <span>{name}</span>
            </label>
        }
    };
    let options = options.map(option).collect_view();
    view! {
        <fieldset class="choice">
            <legend>{label}</legend>
            <div class="segments">{options}</div>
        </fieldset>
    }
    .into_any()
}
