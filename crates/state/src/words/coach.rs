//! Hints and move values. Each sentence is as certain as the proof behind it, and no more.
//!
//! A small board has no coordinates, and may have a small child at it, so there the coach points.

use super::{Text, names, say};
use crate::{
    Feedback, Lineup,
    board::{BoardView, has_coordinates, is_small},
};
use noughts_protocol::{Hint, Judgement, Reason, Values};
use noughts_rules::{Game, Player, Point, Value, Variant};

/// The catalogue's `$cell` is a name, or "here" for a cell that is only pointed at.
pub fn cell(game: &Game, point: Point) -> Text {
    if has_coordinates(game.ruleset()) { point.into() } else { "here".into() }
}

/// `opponent` names whoever plays against the side that asked.
pub fn on_hint(board: &BoardView, hint: &Hint, opponent: &Text) -> Text {
    let cell = cell(&board.game, hint.cell);
    let advice = match (hint.reason, hint.value) {
        (Reason::NoSafeMove, _) => return say!("hint-no-safe-move"),
        (Reason::BlockForbidden, _) => return say!("hint-block-forbidden", opponent = opponent),
        (Reason::ForcesWin, _) => say!("hint-forces-win", cell = cell, opponent = opponent),
        (Reason::NoChoice, _) => say!("hint-no-choice", cell = cell),
        (Reason::OnlyMove, Some(Value::Draw)) => say!("hint-only-draw", cell = cell),
        (Reason::OnlyMove, _) => say!("hint-only-chance", cell = cell),
        (Reason::Best, Some(Value::Draw)) => say!("hint-keeps-draw", cell = cell),
        (Reason::Best, Some(_)) => say!("hint-keeps-going", cell = cell),
        (Reason::Best, None) if hint.is_answer => say!("hint-play-it", cell = cell),
        (Reason::Best, None) => say!("hint-guess", cell = cell),
        _ => advice_with_fact(&board.game, hint, opponent),
    };
    match hint.value {
        Some(Value::Loss) => say!("hint-but-lost", advice = advice, opponent = opponent),
        _ => advice,
    }
}

/// The move with its certainty, then its fact, then a proved win that the fact leaves unsaid.
fn advice_with_fact(game: &Game, hint: &Hint, opponent: &Text) -> Text {
    let cell = cell(game, hint.cell);
    let shows_win = matches!(hint.reason, Reason::Wins | Reason::Forks);
    // A block is forced, except in Ultimate, where the opponent can be sent elsewhere.
    let is_forced = hint.reason == Reason::Blocks && game.ruleset().variant() != Variant::Ultimate;
    let lead = if hint.value.is_some() || hint.is_answer || shows_win || is_forced {
        say!("hint-play-it", cell = cell)
    } else {
        say!("hint-looks-best", cell = cell)
    };
    let win = (hint.value == Some(Value::Win) && !shows_win)
        .then(|| say!("hint-then-wins", opponent = opponent));
    let opponent = names::Subject { name: opponent.clone(), who: "other" };
    Text::joined([Some(lead), fact(hint, &opponent), win].into_iter().flatten())
}

/// What the move does, as a whole sentence that says nothing of how good it is. There is one for
/// every reason that [is a fact](Reason::is_fact).
pub(crate) fn fact(hint: &Hint, opponent: &names::Subject) -> Option<Text> {
    let names::Subject { name: opponent, who } = opponent;
    Some(match hint.reason {
        Reason::Blocks => say!("fact-blocks", line = line(hint)),
        Reason::Wins => say!("fact-wins"),
        Reason::Forks => say!("fact-forks", opponent = opponent, who = *who),
        Reason::StopsFork => say!("fact-stops-fork", opponent = opponent, who = *who),
        Reason::OutrunsFork => say!("fact-outruns-fork", opponent = opponent, who = *who),
        Reason::AvoidsLoss => say!("fact-avoids-loss"),
        Reason::TakesBoard => say!("fact-takes-board"),
        Reason::MakesThreat => say!("fact-makes-threat"),
        Reason::StopsThreat => say!("fact-stops-threat", opponent = opponent, who = *who),
        Reason::MakesOpenThree => say!("fact-makes-open-three"),
        Reason::StopsOpenThree => say!("fact-stops-open-three"),
        Reason::MakesFourThree => say!("fact-makes-four-three"),
        Reason::StopsFourThree => say!("fact-stops-four-three", opponent = opponent, who = *who),
        Reason::SetsTrap => say!("fact-sets-trap", opponent = opponent, who = *who),
        Reason::BuildsTwoLines => say!("fact-builds-two-lines"),
        Reason::MostLines => say!("fact-most-lines"),
        Reason::BlocksMostLines => say!("fact-blocks-most-lines", opponent = opponent, who = *who),
        Reason::TakesCentre => say!("fact-takes-centre"),
        Reason::TakesCorner => say!("fact-takes-corner"),
        Reason::SavesBoard => say!("fact-saves-board", opponent = opponent, who = *who),
        Reason::ThreatensBoard => say!("fact-threatens-board"),
        Reason::SendsToNoWin => say!("fact-sends-to-no-win", opponent = opponent, who = *who),
        Reason::SendsToNoThreat => say!("fact-sends-to-no-threat", opponent = opponent, who = *who),
        Reason::SendsToEmpty => say!("fact-sends-to-empty", opponent = opponent, who = *who),
        Reason::SendsToFewerMarks => {
            say!("fact-sends-to-fewer-marks", opponent = opponent, who = *who)
        }
        Reason::ForcesWin
        | Reason::NoSafeMove
        | Reason::BlockForbidden
        | Reason::NoChoice
        | Reason::OnlyMove
        | Reason::Best => return None,
    })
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
        Values::Solved(cells) if cells.iter().all(|&(_, (_, moves))| moves == 0) => {
            say!("values-key-letters")
        }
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
