use super::{
    icons::Icon,
    widgets::{dynamic, live},
    words,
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
    pub tab_stop: bool,
    /// The digit key that plays here.
    pub key: Option<u8>,
}

#[component]
pub fn Cell(point: Point, look: Memo<CellView>) -> impl IntoView {
    let mark = Memo::new(move |_| look.get().mark);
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
            data-key=attribute(|look| look.key.map(|digit| digit.to_string()))
        >
            {dynamic(move || mark.get().map(|player| Icon::Mark(player).view()).into_iter().collect())}
        </div>
    }
}

fn classes(look: CellView) -> String {
    [("cell", true), (" last", look.last), (" refused", look.refused), (" aimed", look.aimed)]
        .into_iter()
        .filter_map(|(class, on)| on.then_some(class))
        .collect()
}
