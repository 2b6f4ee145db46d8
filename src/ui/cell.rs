use super::{
    icons::Icon,
    node::{Node, dynamic, fixed, live},
    words::{self, Label},
};
use leptos::prelude::*;
use noughts::{Player, Point};

/// All that a cell draws. It knows no rules.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct CellView {
    pub mark: Option<Player>,
    pub last: bool,
    pub winning: bool,
    pub refused: bool,
    pub aimed: bool,
    pub hint: bool,
    /// One of the cells that the hint's reason is about.
    pub about: bool,
    pub mistake: bool,
    /// What the review would have played instead.
    pub better: bool,
    pub label: Option<Label>,
    pub long_label: bool,
    pub tab_stop: bool,
    /// The digit key that plays here.
    pub key: Option<u8>,
}

#[component]
pub fn Cell(point: Point, look: RwSignal<CellView>) -> impl IntoView {
    // Only these change a cell's children, so a mark is not drawn afresh for a new highlight.
    let content = Memo::new(move |_| {
        let CellView { mark, label, long_label, hint, better, .. } = look.get();
        CellView { mark, label, long_label, hint, better, ..CellView::default() }
    });
    let attribute = |read: fn(CellView) -> Option<String>| live(move || read(look.get()));
    view! {
        <div
            role="gridcell"
            data-cell=point.to_string()
            class=live(move || classes(look.get()))
            aria-label=live(move || Some(words::cell(point, look.get())))
            tabindex=attribute(|look| Some(if look.tab_stop { "0" } else { "-1" }.into()))
            data-mark=attribute(|look| look.mark.map(|player| player.key().into()))
            data-winning=attribute(|look| look.winning.then(String::new))
            data-hint=attribute(|look| look.hint.then(String::new))
            data-mistake=attribute(|look| look.mistake.then(String::new))
            data-key=attribute(|look| look.key.map(|digit| digit.to_string()))
        >
            {dynamic(live(move || contents(content.get()))).view()}
        </div>
    }
}

fn contents(look: CellView) -> Vec<Node> {
    let value = |label: Label| {
        let class = match label {
            Label::Solved(value, _) => {
                ["span.value loss", "span.value", "span.value win"][value as usize]
            }
            Label::Guess(_) => "span.value guess",
        };
        fixed(class, &if look.long_label { label.long() } else { label.short() })
    };
    let icon = look.mark.map(Icon::Mark).or((look.hint || look.better).then_some(Icon::Tick));
    look.label.map(value).or_else(|| icon.map(Icon::node)).into_iter().collect()
}

fn classes(look: CellView) -> String {
    [
        ("cell", true),
        (" last", look.last),
        (" refused", look.refused),
        (" aimed", look.aimed),
        (" about", look.about),
        (" better", look.better),
        (" valued", look.label.is_some()),
    ]
    .into_iter()
    .filter_map(|(class, on)| on.then_some(class))
    .collect()
}
