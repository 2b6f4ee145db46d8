//! What to say during the Swap2 opening.

use super::{Text, names, say};
use crate::{Lineup, Record, Swap2Stage};
use noughts_rules::{Game, Player};

/// The step of Swap2 that is due, or the sides that it has just settled. `game` is as the board shows it.
pub(crate) fn remark(
    record: &Record,
    game: &Game,
    lineup: &Lineup,
    stones: bool,
    is_thinking: bool,
) -> Option<Text> {
    let (moves, name) = (game.moves().len(), |side| names::side(side, stones));
    let Some(stage) = record.swap2_stage(moves) else {
        let [first, second] = Player::BOTH.map(|side| names::seat(lineup, side));
        let settled = say!(
            "swap2-settled",
            first = first,
            x = name(Player::X),
            second = second,
            o = name(Player::O)
        );
        // A computer that takes the side to move plays at once, before its choice could be read.
        let chose_and_moved = |before: usize| {
            let side = game.side_after(before);
            (record.chose_sides_at(before) && lineup[side].level().is_some()).then_some(side)
        };
        let Some(mover) = moves.checked_sub(1).and_then(chose_and_moved) else {
            return record.chose_sides_at(moves).then_some(settled);
        };
        // After three stones the choice is the second player's, and after five the opener's.
        let is_opener = lineup.card(mover) == record.opener();
        let chose = say!("swap2-chose", name = names::seat(lineup, mover), side = name(mover));
        return Some(if is_opener == (moves > 4) { chose } else { settled });
    };
    let (number, side) = (moves + 1, name(game.position().to_play()));
    Some(match stage {
        _ if is_thinking && stage.is_choice() => say!("swap2-choosing"),
        _ if is_thinking => say!("swap2-opening"),
        Swap2Stage::PlaceThree => say!("swap2-place-three", number = number, side = side),
        Swap2Stage::ChooseOrAdd => say!("swap2-choose-or-add", side = side),
        Swap2Stage::PlaceTwo => say!("swap2-place-two", number = number, side = side),
        Swap2Stage::Choose => say!("swap2-choose", side = side),
    })
}
