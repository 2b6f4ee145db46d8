//! What a cell shows, and what it is called to a screen reader.

use super::{moves, names, study, t};
use crate::ui::looks::{CellLook, Ending, Label};
use noughts_rules::{Outcome, Point};

pub fn name(point: Point, look: &CellLook, stones: bool) -> String {
    let content = look.mark.map_or_else(|| t!("cell-empty"), |side| names::side(side, stones));
    let details = [
        Some(content),
        look.number.map(|number| t!("cell-number", number = number)),
        look.label.map(spelt_out),
        look.last.then(|| t!("cell-last")),
        look.ending.map(|ending| match ending {
            Ending::Winning => t!("cell-winning"),
            Ending::Losing => t!("cell-losing"),
        }),
        look.fading.then(|| t!("cell-fading")),
        look.forbidden.map(|foul| t!("cell-forbidden", foul = moves::foul(foul))),
        look.open.then(|| t!("cell-open")),
        look.closed.map(|outcome| match outcome {
            Outcome::Won(side) => t!("cell-in-won-board", side = names::side(side, stones)),
            Outcome::Draw => t!("cell-in-full-board"),
        }),
        look.hint.then(|| t!("cell-hint")),
        look.about.then(|| t!("cell-about")),
        look.mistake.then(|| t!("cell-mistake")),
        look.better.then(|| t!("cell-better")),
    ];
    let join = |list: String, item: String| t!("list", list = list, item = item);
    details.into_iter().flatten().fold(point.to_string(), join)
}

pub fn label(label: Label) -> String {
    match label {
        Label::Proved { has_room: true, .. } => spelt_out(label),
        Label::Proved { value, moves, .. } => t!("value-short", value = value.key(), moves = moves),
        Label::Guess(rank) => t!("guess-short", rank = rank),
        Label::Candidate(rank, _) => study::letter(rank).into(),
    }
}

fn spelt_out(label: Label) -> String {
    match label {
        Label::Proved { value, moves, .. } => t!("value", value = value.key(), moves = moves),
        Label::Guess(rank) => t!("guess", rank = rank),
        Label::Candidate(rank, None) => t!("guess", rank = rank + 1),
        Label::Candidate(_, Some(value)) => t!("worth-proved", value = value.key()),
    }
}
