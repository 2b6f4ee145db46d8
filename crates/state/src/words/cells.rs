//! What a cell shows, and what it is called to a screen reader.

use super::{Text, moves, names, places, say};
use crate::board::{CellLook, Ending, Label};
use noughts_rules::{Outcome, Point, Ruleset};

pub fn name(ruleset: Ruleset, point: Point, look: &CellLook, stones: bool) -> Text {
    let details = [
        Some(names::content(look.mark, stones)),
        look.number.map(|number| say!("cell-number", number = number)),
        look.inscription.map(|written| say!("cell-label", text = Text::Typed(written.text()))),
        look.label.map(spelt_out),
        look.last.then(|| say!("cell-last")),
        look.ending.map(|ending| match ending {
            Ending::Winning => say!("cell-winning"),
            Ending::Losing => say!("cell-losing"),
        }),
        look.fading.then(|| say!("cell-fading")),
        look.forbidden.map(|foul| say!("cell-forbidden", foul = moves::foul(foul))),
        look.open.then(|| say!("cell-open")),
        look.closed.map(|outcome| match outcome {
            Outcome::Won(side) => say!("cell-in-won-board", side = names::side(side, stones)),
            Outcome::Draw => say!("cell-in-full-board"),
        }),
        (look.hint.is_some() || look.glowing).then(|| say!("cell-hint")),
        look.about.then(|| say!("cell-about")),
        look.danger.then(|| say!("cell-danger")),
        look.mistake.then(|| say!("cell-mistake")),
        look.better.then(|| say!("cell-better")),
    ];
    Text::listed([places::cell(ruleset, point)].into_iter().chain(details.into_iter().flatten()))
}

pub fn label(label: Label) -> Text {
    match label {
        Label::Proved { has_room: true, .. } => spelt_out(label),
        Label::Proved { value, moves, .. } => {
            say!("value-short", value = value.key(), moves = moves)
        }
        Label::Guess(rank) => say!("guess-short", rank = rank),
        Label::Candidate(rank, _) => Text::Plain(letter(rank).into()),
    }
}

fn spelt_out(label: Label) -> Text {
    match label {
        Label::Proved { value, moves, .. } => say!("value", value = value.key(), moves = moves),
        Label::Guess(rank) => say!("guess", rank = rank),
        Label::Candidate(rank, None) => say!("guess", rank = rank + 1),
        Label::Candidate(_, Some(value)) => say!("worth-proved", value = value.key()),
    }
}

/// Names one of a study's best moves. It is Greek in every language, because A, B and C are what a
/// file's own labels and comments use.
pub fn letter(rank: usize) -> char {
    ('α'..='ω').nth(rank).unwrap_or('?')
}
