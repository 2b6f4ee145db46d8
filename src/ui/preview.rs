//! What a move would do, shown while it is only pointed at.

use super::{
    drawing::{Chute, Design, Marks, NextBoard, centre},
    store::use_store,
};
use leptos::prelude::*;
use noughts_rules::{Point, Position};

#[component]
pub fn Preview(design: Design, pointed: Signal<Option<Point>>) -> impl IntoView {
    let aim = use_store().memo(move |state| {
        let position = state.game().position();
        let target = position.target(pointed.get()?);
        (state.can_play() && position.allows(target)).then(|| (position.clone(), target))
    });
    let draw = move |(position, target): (Position, Point)| {
        let (ruleset, side) = (position.ruleset(), position.to_play());
        let boards = position.after(target).map_or_else(Vec::new, |next| next.small_boards());
        let next_boards = boards.into_iter().filter(|board| board.is_lit);
        view! {
            <g class=format!("aim {}", side.key())>
                {(design == Design::Rack).then(|| view! { <Chute ruleset landing=target /> })}
                {next_boards.map(|board| view! { <NextBoard ruleset board /> }).collect_view()}
                <g class="ghost">
                    <Marks side stones=false centres=vec![centre(target, ruleset)] />
                </g>
            </g>
        }
    };
    move || aim.get().map(draw)
}
