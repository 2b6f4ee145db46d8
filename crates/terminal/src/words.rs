//! What the terminal says about each game.

use noughts_rules::{MoveError, Point, Position, Ruleset, Variant};

pub fn rules(ruleset: Ruleset) -> String {
    let length = ruleset.length();
    match ruleset.variant() {
        Variant::Exact => format!("Exactly {length} in a row wins."),
        Variant::Gravity => format!("Marks fall down their column. {length} in a row wins."),
        Variant::Vanishing => "Your fourth mark removes your oldest. 3 in a row wins.".into(),
        Variant::Ultimate => {
            "A move's place in its board names the next board. 3 boards in a row wins.".into()
        }
        Variant::Misere => format!("{length} in a row loses."),
        Variant::Renju => {
            "5 in a row wins. X may not make an overline, a double four or a double three.".into()
        }
        _ => format!("{length} in a row wins."),
    }
}

/// What the side to play should know, beyond the marks.
pub fn reminder(position: &Position) -> Option<String> {
    if position.leaving(0).is_some() {
        return Some("Your mark in small print goes with this move.".into());
    }
    let forbidden: Vec<_> = position.forbidden().iter().map(|(at, _)| at.to_string()).collect();
    if !forbidden.is_empty() {
        return Some(format!("Forbidden to X: {}.", forbidden.join(", ")));
    }
    let lit: Vec<_> = position.small_boards().into_iter().filter(|board| board.is_lit).collect();
    match lit[..] {
        [] => None,
        [board] => {
            let (column, row) = (board.centre.column(), board.centre.row());
            let (from, to) = (Point::new(column - 1, row - 1), Point::new(column + 1, row + 1));
            Some(format!("Play in the board from {from} to {to}."))
        }
        _ => Some("Play in any open board.".into()),
    }
}

pub fn refusal(cause: MoveError) -> String {
    match cause {
        MoveError::Taken(_) => "That square is taken. Pick an empty one.".into(),
        MoveError::OffBoard(..) => format!("That is out of range: {cause}."),
        _ => format!("That is not allowed: {cause}."),
    }
}
