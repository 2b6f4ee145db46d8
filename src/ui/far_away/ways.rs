use crate::{
    browser::relay,
    ui::{store::use_store, widgets::Button, words::t},
};
use leptos::prelude::*;
use noughts_state::{State, Way, view::Glyph};

/// The buttons that choose how moves travel. The one for the relay always has its notice beside it.
#[component]
pub fn Ways(
    /// The words on the button for the relay.
    live: String,
    #[prop(into)] on_choose: Callback<(Way,)>,
    /// The way that is in use, and so is not offered.
    #[prop(optional_no_strip)]
    current: Option<Way>,
) -> impl IntoView {
    let offers_live = use_store().peek(State::has_relay) && current != Some(Way::Live);
    let address = relay::address().unwrap_or_default();
    let host = address.split('/').nth(2).unwrap_or_default();
    let notice = view! { <p class="aside">{t!("relay-notice", relay = host)}</p> };
    let live = view! {
        <Button class="primary" icon=Glyph::Signal label=live on_press=move || on_choose.run((Way::Live,)) />
    };
    let by_link = view! {
        <Button icon=Glyph::Share label=t!("play-by-link") on_press=move || on_choose.run((Way::Link,)) />
    };
    view! {
        {offers_live.then_some(notice)}
        <div class="row">{offers_live.then_some(live)} {(current != Some(Way::Link)).then_some(by_link)}</div>
    }
}
