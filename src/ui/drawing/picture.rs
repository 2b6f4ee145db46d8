//! Boards that are only looked at.

use super::{
    lines::{CELL, GridLines, WinningBand, centre, size},
    mark::Marks,
};
use leptos::prelude::*;
use noughts::{Game, Player, Point};

/// A position. With `close_up`, a large board shows only the part that has marks on it.
#[component]
pub fn Picture(game: Game, stones: bool, #[prop(optional)] close_up: bool) -> impl IntoView {
    let (width, height) = size(game.ruleset());
    let (x, y, width, height) =
        played_part(&game).filter(|_| close_up).unwrap_or((0, 0, width, height));
    view! {
        <svg
            class="picture"
            class:wood=stones
            viewBox=format!("{x} {y} {width} {height}")
            style:--across=(width.max(height) / CELL).to_string()
            aria-hidden="true"
        >
            <Position game stones />
        </svg>
    }
}

/// The cells around `point`, magnified beside the board, where no finger is, with the mark that would go there.
#[component]
pub fn Loupe(game: Game, stones: bool, point: Point) -> impl IntoView {
    const SPAN: i32 = 4 * CELL;
    let (x, y) = centre(point, game.ruleset());
    let side = game.position().mark(point).is_none().then(|| game.position().to_play());
    view! {
        <div
            class="loupe"
            class:wood=stones
            style:--column=(f64::from(x) / f64::from(CELL)).to_string()
            aria-hidden="true"
        >
            <svg viewBox=format!("{} {} {SPAN} {SPAN}", x - SPAN / 2, y - SPAN / 2)>
                <Position game stones />
                <g class="ghost">
                    {side.map(|side| view! { <Marks side stones centres=vec![(x, y)] /> })}
                </g>
                <circle class="sight" cx=x cy=y r=CELL / 2 />
            </svg>
        </div>
    }
}

#[component]
fn Position(game: Game, stones: bool) -> impl IntoView {
    let ruleset = game.ruleset();
    let marks = Player::BOTH.map(|side| {
        let own = game.moves().iter().filter(|&&point| game.position().mark(point) == Some(side));
        let centres = own.map(|&point| centre(point, ruleset)).collect();
        view! { <Marks side stones centres /> }
    });
    view! {
        <GridLines ruleset stones />
        <WinningBand game />
        {marks}
    }
}

/// A square around the marks, unless that is most of the board.
fn played_part(game: &Game) -> Option<(i32, i32, i32, i32)> {
    const LEAST_SIDE: i32 = 7 * CELL;
    let (width, height) = size(game.ruleset());
    let centres = || game.moves().iter().map(|&point| centre(point, game.ruleset()));
    let (left, right) = (centres().map(|at| at.0).min()?, centres().map(|at| at.0).max()?);
    let (top, bottom) = (centres().map(|at| at.1).min()?, centres().map(|at| at.1).max()?);
    let side = LEAST_SIDE.max((right - left).max(bottom - top) + 2 * CELL);
    let start = |from: i32, to: i32, length: i32| ((from + to - side) / 2).clamp(0, length - side);
    (side + 2 * CELL < width.min(height))
        .then(|| (start(left, right, width), start(top, bottom, height), side, side))
}
