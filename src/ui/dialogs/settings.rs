use super::{boards, players};
use crate::ui::{
    node::{Node, fixed, live},
    store::Store,
    widgets::{select, toggle},
};
use noughts::{
    rules::KeyOrder,
    state::{Action, Settings, Theme},
};

const THEMES: [Theme; 3] = [Theme::System, Theme::Light, Theme::Dark];
const KEY_ORDERS: [Option<KeyOrder>; 3] = [Some(KeyOrder::Numpad), Some(KeyOrder::Reading), None];

pub fn body(store: Store) -> Vec<Node> {
    let settings = move || store.state().record.settings;
    let change = move |edit: &dyn Fn(&mut Settings)| {
        let mut changed = store.peek().record.settings;
        edit(&mut changed);
        store.send(Action::Configure(changed));
    };
    let switch = |label, field: fn(&mut Settings) -> &mut bool| {
        toggle(
            label,
            live(move || *field(&mut settings())),
            Box::new(move |on| change(&|settings| *field(settings) = on)),
        )
    };
    vec![
        fixed("h3", "Board"),
        boards::presets(store),
        fixed("h3", "Custom board"),
        boards::custom(store),
        fixed("h3", "Players"),
        players::fields(store),
        switch("Player 1 is always X", |settings| &mut settings.keep_x),
        switch("No take-backs or hints for two players", |settings| &mut settings.fair),
        switch("Table mode: sit face to face", |settings| &mut settings.table),
        fixed("h3", "This device"),
        switch("Show move values", |settings| &mut settings.values),
        switch("Sounds", |settings| &mut settings.sound),
        select(
            "Theme",
            &["System", "Light", "Dark"],
            live(move || settings().theme as usize),
            Box::new(move |index| change(&|settings| settings.theme = THEMES[index])),
        ),
        select(
            "Digit keys",
            &["7 8 9 on top", "1 2 3 on top", "Off"],
            live(move || {
                KEY_ORDERS.iter().position(|&order| order == settings().keys).unwrap_or(0)
            }),
            Box::new(move |index| change(&|settings| settings.keys = KEY_ORDERS[index])),
        ),
    ]
}
