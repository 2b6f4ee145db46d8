use super::{
    drawing::{Glyph, Icon, Mark},
    looks::CellLook,
    words::cells,
};
use leptos::prelude::*;
use noughts_rules::{Player, Point};

/// One square. It draws what it is told, and knows no rules.
#[component]
pub fn Cell(point: Point, look: ReadSignal<CellLook>, stones: bool) -> impl IntoView {
    // A new highlight must not draw the mark afresh.
    let content = Memo::new(move |_| {
        look.with(|look| (look.mark, look.number, look.label, look.is_suggested()))
    });
    let flag = move |read: fn(&CellLook) -> bool| move || look.with(read).then_some("");
    view! {
        <div
            role="gridcell"
            class=move || look.read().classes()
            tabindex=move || if look.read().tab_stop { 0 } else { -1 }
            aria-label=move || cells::name(point, &look.read(), stones)
            data-cell=point.to_string()
            data-mark=move || look.read().mark.map(Player::key)
            data-key=move || look.read().key
            data-winning=flag(|look| look.ending.is_some())
            data-fading=flag(|look| look.fading)
            data-forbidden=flag(|look| look.forbidden.is_some())
            data-hint=flag(|look| look.hint)
            data-mistake=flag(|look| look.mistake)
        >
            {move || match content.get() {
                (Some(side), number, ..) => {
                    view! {
                        <Mark side stones />
                        {number.map(|number| view! { <span class="number">{number}</span> })}
                    }
                        .into_any()
                }
                (_, _, Some(label), _) => {
                    view! { <span class=label.classes()>{cells::label(label)}</span> }.into_any()
                }
                (.., true) => view! { <Icon glyph=Glyph::Star /> }.into_any(),
                _ => ().into_any(),
            }}
        </div>
    }
}
