//! The one place that decides how each cell looks.

use super::{
    cell::CellView,
    keyboard,
    words::{Label, spells_out_values},
};
use noughts::{
    Line, Point,
    protocol::Values,
    state::{Hinting, Notice, State},
};

/// In the order of `Ruleset::points`.
pub fn cell_views(state: &State, cursor: Option<Point>) -> Vec<CellView> {
    let (game, ruleset) = (state.game(), state.game().ruleset());
    let keys = keyboard::digit_order(state).filter(|_| state.can_play());
    let plain = |point: Point| {
        let mark = game.position().mark(point);
        CellView {
            mark,
            key: keys.filter(|_| mark.is_none()).map(|order| order.digit(point)),
            ..CellView::default()
        }
    };
    let mut views: Vec<CellView> = ruleset.points().map(plain).collect();
    let mut change = |point: Option<Point>, edit: &dyn Fn(&mut CellView)| {
        if let Some(index) = point.and_then(|point| ruleset.index(point)) {
            edit(&mut views[index]);
        }
    };
    change(Some(keyboard::tab_stop(ruleset, cursor)), &|view| view.tab_stop = true);
    change(game.moves().last().copied(), &|view| view.last = true);
    for point in game.winning_lines().into_iter().flat_map(Line::points) {
        change(Some(point), &|view| view.winning = true);
    }
    match state.notice {
        Some(Notice::Taken(point)) => change(Some(point), &|view| view.refused = true),
        Some(Notice::Aimed(point)) => change(Some(point), &|view| view.aimed = true),
        _ => {}
    }
    if let Hinting::Shown(hint) = &state.hinting
        && state.can_hint()
    {
        change(Some(hint.cell), &|view| view.hint = true);
        hint.about.iter().for_each(|&point| change(Some(point), &|view| view.about = true));
    }
    if let Some(reviewing) = &state.reviewing {
        change(reviewing.mistake(), &|view| view.mistake = true);
        change(reviewing.better(), &|view| view.better = true);
    }
    match state.values.as_ref().filter(|_| state.shows_values()) {
        Some(Values::Solved(cells)) => {
            let long = spells_out_values(state);
            for &(point, (value, moves)) in cells {
                change(Some(point), &|view| {
                    (view.label, view.long_label) = (Some(Label::Solved(value, moves)), long)
                });
            }
        }
        Some(Values::Estimated(cells)) => {
            for (&(point, value), rank) in cells.iter().zip(1..) {
                let label = value.map_or(Label::Guess(rank), |value| Label::Solved(value, 0));
                change(Some(point), &|view| view.label = Some(label));
            }
        }
        None => {}
    }
    views
}
