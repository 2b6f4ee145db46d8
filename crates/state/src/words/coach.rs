//! Hints and move values. Each sentence is as certain as the proof behind it, and no more.
//!
//! A small board has no coordinates, and may have a small child at it, so there the coach points.

use super::{Text, names, say};
use crate::{
    Feedback, Lineup,
    board::{BoardView, has_coordinates, is_small},
};
use noughts_protocol::{Hint, Judgement, Reason, Values};
use noughts_rules::{Game, Player, Point, Value};

/// The catalogue's `$cell` is a name, or "here" for a cell that is only pointed at.
pub fn cell(game: &Game, point: Point) -> Text {
    if has_coordinates(game.ruleset()) { point.into() } else { "here".into() }
}

pub fn on_hint(board: &BoardView, hint: &Hint) -> Text {
    let cell = cell(&board.game, hint.cell);
    let opponent = names::side(board.game.position().to_play().other(), board.stones);
    let advice = match (hint.reason, hint.value) {
        (Reason::Wins, _) => say!("hint-wins", cell = cell),
        (Reason::Blocks, _) => say!("hint-blocks", cell = cell, line = line(hint)),
        (Reason::Forks, _) => say!("hint-forks", cell = cell, opponent = &opponent),
        (Reason::ForcesWin, _) => say!("hint-forces-win", cell = cell, opponent = &opponent),
        (Reason::StopsFork, _) => say!("hint-stops-fork", cell = cell, opponent = &opponent),
        (Reason::OutrunsFork, _) => say!("hint-outruns-fork", cell = cell, opponent = &opponent),
        (Reason::NoSafeMove, _) => return say!("hint-no-safe-move"),
        (Reason::NoChoice, _) => say!("hint-no-choice", cell = cell),
        (Reason::TakesBoard, _) => say!("hint-takes-board", cell = cell),
        (Reason::AvoidsLoss, _) => say!("hint-avoids-loss", cell = cell),
        (Reason::OnlyMove, Some(Value::Draw)) => say!("hint-only-draw", cell = cell),
        (Reason::OnlyMove, _) => say!("hint-only-chance", cell = cell),
        (Reason::Best, Some(Value::Draw)) => say!("hint-keeps-draw", cell = cell),
        (Reason::Best, Some(_)) => say!("hint-keeps-going", cell = cell),
        (Reason::Best, None) => say!("hint-guess", cell = cell),
    };
    match hint.value {
        Some(Value::Loss) => say!("hint-but-lost", advice = advice, opponent = opponent),
        _ => advice,
    }
}

/// Which way the line runs that a hint is about. One cell may lie on several.
fn line(hint: &Hint) -> &'static str {
    let all = |is_on: fn(Point, Point) -> bool| {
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

pub fn on_values(game: &Game, feedback: &Feedback) -> Option<Text> {
    Some(match feedback.values.as_ref()? {
        Values::Solved(_) if is_small(game.ruleset()) => return None,
        Values::Solved(_) => say!("values-key"),
        // The best candidate comes first, so its value is the position's.
        Values::Estimated(cells) => match cells.first().and_then(|best| best.1) {
            Some(Value::Win) => say!("values-win"),
            Some(Value::Draw) => say!("values-draw"),
            Some(Value::Loss) => say!("values-loss"),
            None => say!("values-guesses"),
        },
    })
}

/// A headline that says whose move the last one on the board was.
pub(crate) fn last_move(game: &Game, lineup: &Lineup) -> Text {
    let Some(&last) = game.moves().last() else { return say!("before-first-move") };
    let names::Subject { name, who } =
        names::Subject::of(lineup, game.position().to_play().other());
    say!(
        "review-move",
        number = game.moves().len(),
        name = name,
        who = who,
        cell = cell(game, last)
    )
}

/// Who is winning in the position on the board.
pub(crate) fn outlook(
    game: &Game,
    judged: Judgement,
    subject: impl Fn(Player) -> names::Subject,
) -> Text {
    let next = game.position().to_play();
    let names::Subject { name, who } =
        subject(if judged.chance > 50 { next } else { next.other() });
    match (judged.value, game.position().outcome()) {
        (Some(Value::Draw), Some(_)) => say!("ended-in-draw"),
        (Some(_), Some(_)) => say!("outlook-won", name = name, who = who),
        (Some(Value::Draw), None) => say!("outlook-draw"),
        (Some(_), None) => say!("outlook-forced", name = name, who = who),
        (None, _) if judged.chance.abs_diff(50) > 15 => {
            say!("outlook-ahead", name = name, who = who)
        }
        (None, _) => say!("outlook-even"),
    }
}

pub fn fact(_: &Hint, _: &Text) -> Option<Text> {
    None
