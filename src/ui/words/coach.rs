//! Hints and move values. Each sentence is as certain as the proof behind it, and no more.
//!
//! A small board has no coordinates, and may have a small child at it, so there the coach points.

use super::{names, t};
use crate::ui::looks::{has_coordinates, is_small};
use noughts_protocol::{Hint, Reason, Values};
use noughts_rules::Value;
use noughts_state::{Hinting, State};

/// The catalogue's `$cell` is a name, or "here" for a cell that is only pointed at.
pub fn cell(state: &State, point: noughts_rules::Point) -> String {
    if has_coordinates(state.game().ruleset()) { point.to_string() } else { "here".into() }
}

pub fn on_hint(state: &State) -> Option<String> {
    if state.hinting == Hinting::Wanted && state.can_hint() && !state.has_worker_failed() {
        return Some(t!("hint-waiting"));
    }
    let hint = state.hint()?;
    let cell = cell(state, hint.cell);
    let opponent = names::side(state.game().position().to_play().other(), state.shows_stones());
    let advice = match (hint.reason, hint.value) {
        (Reason::Wins, _) => t!("hint-wins", cell = cell),
        (Reason::Blocks, _) => t!("hint-blocks", cell = cell, line = line(hint)),
        (Reason::Forks, _) => t!("hint-forks", cell = cell, opponent = &opponent),
        (Reason::ForcesWin, _) => t!("hint-forces-win", cell = cell, opponent = &opponent),
        (Reason::StopsFork, _) => t!("hint-stops-fork", cell = cell, opponent = &opponent),
        (Reason::OutrunsFork, _) => t!("hint-outruns-fork", cell = cell, opponent = &opponent),
        (Reason::NoSafeMove, _) => return Some(t!("hint-no-safe-move")),
        (Reason::NoChoice, _) => t!("hint-no-choice", cell = cell),
        (Reason::TakesBoard, _) => t!("hint-takes-board", cell = cell),
        (Reason::AvoidsLoss, _) => t!("hint-avoids-loss", cell = cell),
        (Reason::OnlyMove, Some(Value::Draw)) => t!("hint-only-draw", cell = cell),
        (Reason::OnlyMove, _) => t!("hint-only-chance", cell = cell),
        (Reason::Best, Some(Value::Draw)) => t!("hint-keeps-draw", cell = cell),
        (Reason::Best, Some(_)) => t!("hint-keeps-going", cell = cell),
        (Reason::Best, None) => t!("hint-guess", cell = cell),
    };
    Some(match hint.value {
        Some(Value::Loss) => t!("hint-but-lost", advice = advice, opponent = opponent),
        _ => advice,
    })
}

/// Which way the line runs that a hint is about. One cell may lie on several.
fn line(hint: &Hint) -> &'static str {
    let all = |is_on: fn(noughts_rules::Point, noughts_rules::Point) -> bool| {
        !hint.about.is_empty() && hint.about.iter().all(|&point| is_on(point, hint.cell))
    };
    if all(|a, b| a.row() == b.row()) {
        "row"
    } else if all(|a, b| a.column() == b.column()) {
        "column"
    } else if all(|a, b| a.row().abs_diff(b.row()) == a.column().abs_diff(b.column())) {
        "diagonal"
    } else {
        "other"
    }
}

pub fn on_values(state: &State) -> Option<String> {
    Some(match state.values.as_ref().filter(|_| state.shows_values())? {
        Values::Solved(_) if is_small(state.game().ruleset()) => return None,
        Values::Solved(_) => t!("values-key"),
        // The best candidate comes first, so its value is the position's.
        Values::Estimated(cells) => match cells.first().and_then(|best| best.1) {
            Some(Value::Win) => t!("values-win"),
            Some(Value::Draw) => t!("values-draw"),
            Some(Value::Loss) => t!("values-loss"),
            None => t!("values-guesses"),
        },
    })
}
