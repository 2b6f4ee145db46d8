//! What the rules ask of the next move, and why they refused one.

use super::{names, t};
use crate::ui::looks::has_coordinates;
use noughts_rules::{Foul, Game, MoveError, Outcome, Player, Point, Position, Variant};
use noughts_state::{State, Swap2Stage};

pub fn refusal(state: &State, point: Point, cause: MoveError) -> String {
    match cause {
        MoveError::Forbidden(_, foul) => t!(
            "forbidden",
            side = names::side(Player::X, state.shows_stones()),
            foul = self::foul(foul)
        ),
        MoveError::ColumnFull(_) => t!("column-full"),
        MoveError::WrongBoard(_) => t!("wrong-board"),
        MoveError::ClosedBoard(_) => t!("closed-board"),
        _ if state.game().position().next_to_go() == Some(point) => t!("taken-fading"),
        _ if state.shows_stones() => t!("taken-point"),
        _ => t!("taken"),
    }
}

pub fn foul(foul: Foul) -> String {
    match foul {
        Foul::Overline => t!("foul-overline"),
        Foul::DoubleFour => t!("foul-double-four"),
        Foul::DoubleThree => t!("foul-double-three"),
    }
}

/// The step of Swap2 that is due, or the sides that it has just settled.
pub fn swap2(state: &State) -> Option<String> {
    let name = |side: Player| names::side(side, state.shows_stones());
    let Some(stage) = state.swap2_stage() else {
        let is_fresh = state.tab.record.has_just_chosen_sides();
        let player = |side: Player| names::isolated(names::on_card(state, side));
        return is_fresh.then(|| {
            t!(
                "swap2-settled",
                first = player(Player::X),
                x = name(Player::X),
                second = player(Player::O),
                o = name(Player::O)
            )
        });
    };
    let (number, side) = (state.game().moves().len() + 1, name(state.game().position().to_play()));
    Some(match stage {
        _ if state.is_thinking() && stage.is_choice() => t!("swap2-choosing"),
        _ if state.is_thinking() => t!("swap2-opening"),
        Swap2Stage::PlaceThree => t!("swap2-place-three", number = number, side = side),
        Swap2Stage::ChooseOrAdd => t!("swap2-choose-or-add", side = side),
        Swap2Stage::PlaceTwo => t!("swap2-place-two", number = number, side = side),
        Swap2Stage::Choose => t!("swap2-choose", side = side),
    })
}

pub fn aimed(position: &Position, point: Point) -> String {
    match position.after(point).map(|next| lit_boards(&next)).as_deref() {
        Some([_]) => t!("aimed-sends"),
        Some([_, _, ..]) => t!("aimed-frees"),
        _ if has_coordinates(position.ruleset()) => {
            t!("aimed", cell = point.to_string())
        }
        _ => t!("aimed-here"),
    }
}

pub fn reminder(state: &State) -> Option<String> {
    let position = state.game().position();
    match lit_boards(position)[..] {
        _ if position.leaving(0).is_some() => Some(t!("faded-goes")),
        _ if position.leaving(1).is_some() => Some(t!("faded-goes-later")),
        _ if !state.can_play() => None,
        [] if position.forbidden().is_empty() => None,
        [] => Some(t!("forbidden-shown", side = names::side(Player::X, state.shows_stones()))),
        [_] => Some(t!("play-lit-board")),
        _ => Some(t!("play-any-board")),
    }
}

/// For screen readers: what else the last move changed, and what is now faded or lit.
pub fn spoken(game: &Game) -> impl Iterator<Item = String> {
    let position = game.position();
    let gone =
        game.moves().len().checked_sub(1).and_then(|moves| game.at(moves).position().leaving(0));
    let mut boards = position.small_boards().into_iter();
    let played_in = game.moves().last().and_then(|&last| boards.find(|board| board.contains(last)));
    let sentences = [
        gone.map(|point| t!("spoken-gone", cell = point.to_string())),
        played_in.and_then(|board| board.outcome).map(|outcome| match outcome {
            Outcome::Won(side) => t!("spoken-board-won", side = names::side(side, false)),
            Outcome::Draw => t!("spoken-board-full"),
        }),
        position.next_to_go().map(|point| t!("spoken-fading", cell = point.to_string())),
        match lit_boards(position)[..] {
            [centre] => Some(t!("spoken-board", cell = centre.to_string())),
            _ => None,
        },
    ];
    sentences.into_iter().flatten()
}

/// Why the game is over, where the board does not make that plain.
pub fn ending(state: &State) -> Option<String> {
    let game = state.game();
    match game.position().outcome()? {
        Outcome::Won(winner) if game.is_lost_by_line() => Some(t!(
            "lost-by-line",
            side = names::side(winner.other(), state.shows_stones()),
            length = game.ruleset().length(),
        )),
        Outcome::Draw if game.ruleset().variant() == Variant::Vanishing => {
            Some(t!("drawn-by-length", moves = game.moves().len()))
        }
        Outcome::Draw if !game.position().small_boards().is_empty() => Some(t!("drawn-by-boards")),
        _ => None,
    }
}

/// By their centres.
fn lit_boards(position: &Position) -> Vec<Point> {
    let boards = position.small_boards().into_iter();
    boards.filter(|board| board.is_lit).map(|board| board.centre).collect()
}
