//! Boards that are only looked at.

use super::{
    backdrop::Backdrop,
    icon::Icon,
    lines::{CELL, WinningBand, centre, size},
    mark::Marks,
    small_boards::{LargeMark, Sending, Tile},
};
use leptos::prelude::*;
use noughts_rules::{Game, Player, Point, Ruleset};
use noughts_state::{board::Pieces, view::Glyph};

/// The left, top, width and height of part of a board.
type Area = (i32, i32, i32, i32);

/// A position.
#[component]
pub fn Picture(
    game: Game,
    stones: bool,
    /// A large board shows only the part that has marks on it.
    #[prop(optional)]
    close_up: bool,
    /// A cell to put a star on.
    #[prop(optional_no_strip)]
    star: Option<Point>,
) -> impl IntoView {
    let (ruleset, pieces) = (game.ruleset(), Pieces::plain(game.ruleset(), stones));
    let part = played_part(&game, star).filter(|_| close_up);
    let star = star.map(|point| {
        let (x, y) = centre(point, ruleset);
        view! { <svg x=x - CELL / 2 y=y - CELL / 2 width=CELL height=CELL><Icon glyph=Glyph::Star /></svg> }
    });
    picture(ruleset, pieces, part, view! { <Position game pieces /> {star} }.into_any())
}

/// One frame of a film, which shows the part of the board that has marks on it at the `end`.
#[component]
pub fn Frame(game: Game, end: Game, stones: bool) -> impl IntoView {
    let (ruleset, pieces) = (game.ruleset(), Pieces::plain(game.ruleset(), stones));
    let contents = view! { <Position game=game.clone() pieces /> <Sending game /> };
    picture(ruleset, pieces, played_part(&end, None), contents.into_any())
}

fn picture(
    ruleset: Ruleset,
    pieces: Pieces,
    part: Option<Area>,
    contents: AnyView,
) -> impl IntoView {
    let (width, height) = size(ruleset);
    let (x, y, width, height) = part.unwrap_or((0, 0, width, height));
    view! {
        <svg
            class=format!("picture {}", pieces.design.class())
            viewBox=format!("{x} {y} {width} {height}")
            style:--across=(width.max(height) / CELL).to_string()
            aria-hidden="true"
        >
            {contents}
        </svg>
    }
}

/// The cells around `point`, with the mark that would go there.
#[component]
pub fn CloseUp(game: Game, pieces: Pieces, point: Point) -> impl IntoView {
    let ruleset = game.ruleset();
    // Larger cells are only magnified if fewer of them are shown.
    let span = if ruleset.width().max(ruleset.height()) < 13 { 3 * CELL } else { 4 * CELL };
    let (x, y) = centre(point, ruleset);
    let side = game.position().allows(point).then(|| game.position().to_play());
    view! {
        <svg viewBox=format!("{} {} {span} {span}", x - span / 2, y - span / 2)>
            <Position game pieces />
            <g class="ghost">
                {side.map(|side| view! { <Marks side pieces centres=vec![(x, y)] /> })}
            </g>
            <circle class="sight" cx=x cy=y r=CELL / 2 />
        </svg>
    }
}

#[component]
fn Position(game: Game, pieces: Pieces) -> impl IntoView {
    let (ruleset, position) = (game.ruleset(), game.position().clone());
    let boards = position.small_boards();
    let is_faint = |point: Point| {
        position.next_to_go() == Some(point)
            || boards.iter().any(|board| board.outcome.is_some() && board.contains(point))
    };
    // The last move is drawn apart, so that a film can bring it in.
    let last = game.moves().last().copied().filter(|&point| !is_faint(point));
    let latest = last.zip(last.and_then(|point| position.mark(point))).map(|(point, side)| {
        let (x, y) = centre(point, ruleset);
        view! {
            <g class="latest" style:--fall=format!("{}px", CELL / 2 - y)>
                <Marks side pieces centres=vec![(x, y)] />
            </g>
        }
    });
    let marks = |faint: bool| {
        Player::BOTH.map(|side| {
            let own = ruleset.points().filter(|&point| position.mark(point) == Some(side));
            let shown = own.filter(|&point| is_faint(point) == faint && Some(point) != last);
            let centres: Vec<_> = shown.map(|point| centre(point, ruleset)).collect();
            (!centres.is_empty()).then(|| view! { <Marks side pieces centres /> })
        })
    };
    let (faint, plain) = (marks(true), marks(false));
    let tiles = boards.iter().map(|&board| view! { <Tile ruleset board /> }).collect_view();
    let large =
        boards.iter().map(|&board| view! { <LargeMark ruleset pieces board /> }).collect_view();
    view! {
        <Backdrop ruleset stones=pieces.are_stones() />
        {tiles}
        <WinningBand game />
        <g class="faint">{faint}</g>
        {plain}
        {latest}
        {large}
    }
}

/// A square around the marks and any star, unless that is most of the board.
fn played_part(game: &Game, star: Option<Point>) -> Option<Area> {
    const LEAST_SIDE: i32 = 7 * CELL;
    let (width, height) = size(game.ruleset());
    if !game.position().small_boards().is_empty() {
        return None;
    }
    let marked = || game.ruleset().points().filter(|&point| game.position().mark(point).is_some());
    let centres = || marked().chain(star).map(|point| centre(point, game.ruleset()));
    let (left, right) = (centres().map(|at| at.0).min()?, centres().map(|at| at.0).max()?);
    let (top, bottom) = (centres().map(|at| at.1).min()?, centres().map(|at| at.1).max()?);
    let side = LEAST_SIDE.max((right - left).max(bottom - top) + 2 * CELL);
    let start = |from: i32, to: i32, length: i32| ((from + to - side) / 2).clamp(0, length - side);
    (side + 2 * CELL < width.min(height))
        .then(|| (start(left, right, width), start(top, bottom, height), side, side))
}
