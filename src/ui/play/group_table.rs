use crate::ui::{
    drawing::{Icon, PersonFace},
    words::{t, write},
};
use leptos::prelude::*;
use noughts_state::{
    screens::play::{Format, GroupRow, GroupView},
    view::Glyph,
    words::names,
};

/// A row for each person. Where everyone plays everyone, each has a column too.
#[component]
pub fn GroupTable(shown: GroupView, name: String) -> impl IntoView {
    let is_round_robin = shown.format == Format::RoundRobin;
    let heading = |row: &GroupRow| {
        view! {
            <th scope="col">
                <PersonFace face=row.person.face />
                <span class="spoken">{write(&names::person(&row.person))}</span>
            </th>
        }
    };
    let headings = shown.rows.iter().filter(|_| is_round_robin).map(heading).collect_view();
    let size = shown.rows.len().to_string();
    let rows = shown.rows.into_iter().enumerate().map(|(place, row)| view! { <Row place row /> });
    view! {
        <table class="group-table" class:crossed=is_round_robin style:--people=size>
            <caption>{name}</caption>
            <thead>
                <tr>
                    <th scope="col"><span class="spoken">{t!("group-player")}</span></th>
                    {headings}
                    <th scope="col">
                        <Icon glyph=Glyph::Trophy />
                        <span class="spoken">{if is_round_robin { t!("group-points") } else { t!("group-wins") }}</span>
                    </th>
                </tr>
            </thead>
            <tbody>{rows.collect_view()}</tbody>
        </table>
    }
}

#[component]
fn Row(place: usize, row: GroupRow) -> impl IntoView {
    let cell = |(column, points): (usize, Option<u32>)| {
        view! { <td class:own=column == place data-points=points>{points}</td> }
    };
    view! {
        <tr class:leader=row.leads>
            <th scope="row">
                <span class="who">
                    <PersonFace face=row.person.face />
                    <bdi class="name">{write(&names::person(&row.person))}</bdi>
                </span>
            </th>
            {row.points.into_iter().enumerate().map(cell).collect_view()}
            <td class="score">{row.score}</td>
        </tr>
    }
}
