//! What makes a move right in each lesson.

use crate::{fours, proofs::Prover, small_boards};
use noughts_rules::{Game, Point};
use noughts_testkit::after;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Criterion {
    /// It starts a forced win in the moves allowed.
    Wins,
    /// It starts a win by fours in the moves allowed.
    WinsByFours,
    /// It does not lose, by itself or within this many of the opponent's moves.
    Survives(usize),
    /// It does not lose by itself.
    MakesNoLine,
    /// It keeps the result that perfect play leads to.
    KeepsValue,
    TakesABoard,
    GivesNoBoard,
    GivesNoFreeChoice,
}

impl Criterion {
    /// A lesson that is not named here asks for a win.
    pub fn of(key: &str) -> Self {
        match key {
            "classic-block" | "gravity-block" | "gravity-keep-empty" => Self::Survives(1),
            "gomoku-block" | "ultimate-keep-out" | "vanishing-real-threat" => Self::Survives(1),
            "classic-stop-fork" | "gomoku-stop-three" => Self::Survives(2),
            "classic-first-reply" | "gravity-odd-even" | "misere-mirror" => Self::KeepsValue,
            "misere-avoid-three" => Self::MakesNoLine,
            "ultimate-small-board" => Self::TakesABoard,
            "ultimate-send" => Self::GivesNoBoard,
            "ultimate-free-choice" => Self::GivesNoFreeChoice,
            "gomoku-fours" | "renju-forbidden" | "renju-four-three" | "renju-trap" => {
                Self::WinsByFours
            }
            _ => Self::Wins,
        }
    }

    /// Every right first move, when the solver has `moves` moves.
    pub fn right_moves(self, prover: &mut Prover, game: &Game, moves: usize) -> Vec<Point> {
        let position = game.position();
        let is_right = |&point: &Point| match self {
            Self::Wins => prover.wins_with(game, point, moves),
            Self::WinsByFours => fours::wins_with(position, point, moves),
            Self::Survives(replies) => !prover.loses_with(game, point, replies),
            Self::MakesNoLine => position.ends_in(point).is_none(),
            Self::KeepsValue => prover.value(&after(game, point)).flipped() == prover.value(game),
            Self::TakesABoard => small_boards::takes_a_board(position, point),
            Self::GivesNoBoard => !small_boards::gives_a_board(position, point),
            Self::GivesNoFreeChoice => !small_boards::gives_a_free_choice(position, point),
        };
        position.legal_moves().filter(is_right).collect()
    }
}
