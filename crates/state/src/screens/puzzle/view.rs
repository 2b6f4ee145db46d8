//! What the puzzle screen shows.

use super::{Attempt, Puzzle, PuzzleAction};
use crate::{
    Destination, Feedback, Library, Lineup, Seat,
    games::finished_example,
    screens::Screen,
    view::{Available, Celebration, Glyph, Panel, Step, View},
    words::{Text, coach, moves, names, say},
};
use noughts_rules::{Level, Outcome, Player};

pub(super) fn of(puzzle: &Puzzle, library: &Library, feedback: &Feedback) -> View {
    let solver = library.people().get(puzzle.solver.id).unwrap_or(&puzzle.solver);
    let cards = [Seat::Person(solver.clone()), Seat::Computer(Level::Best)];
    let mut view =
        View::new(puzzle.game(), library.settings(), Panel::Title(say!("title-setting")));
    let Some(attempt) = puzzle.attempt() else {
        view.seat(&Lineup::new(cards, Player::X), None, false);
        view.wait_for_worker(say!("setting-puzzle"), feedback);
        return view;
    };
    let (position, stones) = (attempt.game.position(), view.board.stones);
    let actor = position.outcome().is_none().then(|| position.to_play());
    let is_thinking = puzzle.question(0).is_some() && !feedback.has_worker_failed();
    view.seat(&Lineup::new(cards, attempt.solver()), actor, is_thinking);
    view.board.takes_moves = attempt.is_solvers_turn();
    view.celebration = attempt.is_solved().then_some(Celebration::Confetti);

    let (side, length) = (names::side(attempt.solver(), stones), attempt.puzzle.moves);
    view.panel = Panel::Title(match attempt.day {
        Some(_) => say!("title-daily", side = side, moves = length),
        None => say!("title-puzzle", side = side, moves = length),
    });
    if attempt.is_over() {
        view.status.headline = if attempt.is_solved() { say!("solved") } else { say!("not-quite") };
    } else if attempt.is_solvers_turn() {
        view.status.headline = say!("win-in-moves", moves = attempt.moves_left());
    }
    view.status.remark = match remark(attempt, stones) {
        // It takes no move now, so a reminder of the rules would mislead.
        Some(remark) if attempt.refuted && actor.is_some() => remark,
        remark => moves::with_rules(&view.board, remark),
    };
    view.next_steps = next_steps(attempt);
    view.available =
        Available { undo: attempt.undo_target().is_some(), hint: attempt.is_solvers_turn() };
    view
}

fn remark(attempt: &Attempt, stones: bool) -> Option<Text> {
    let game = &attempt.game;
    let (solver, defender) =
        (names::side(attempt.solver(), stones), names::side(attempt.solver().other(), stones));
    Some(match game.position().outcome() {
        _ if attempt.is_solved() => say!("puzzle-solved"),
        Some(Outcome::Draw) => say!("ended-in-draw"),
        Some(Outcome::Won(_)) => say!("puzzle-lost", side = defender),
        None if attempt.refuted && attempt.puzzle.moves == 1 => say!("puzzle-missed"),
        None if attempt.refuted => {
            let cell = coach::cell(game, *game.moves().last()?);
            say!("puzzle-refuted", defender = defender, cell = cell, side = solver)
        }
        None if attempt.moves_played() == 0
            && finished_example(game.ruleset()).is_lost_by_line() =>
        {
            say!("puzzle-start-no-safe-move", side = solver, defender = defender)
        }
        None if attempt.moves_played() == 0 => {
            say!("puzzle-start", side = solver, moves = attempt.puzzle.moves)
        }
        None if attempt.is_solvers_turn() => say!("puzzle-keep-going"),
        None => return None,
    })
}

fn next_steps(attempt: &Attempt) -> Vec<Step> {
    let next = Step::new(
        say!("next-puzzle"),
        Glyph::Right,
        Destination::Puzzle(attempt.puzzle.difficulty()),
    );
    let back = Step::new(say!("back-to-game"), Glyph::Left, Destination::Game);
    if attempt.is_solved() {
        vec![next.leading(), back]
    } else if attempt.is_over() {
        vec![
            Step::new(say!("try-again"), Glyph::Again, PuzzleAction::Restart).leading(),
            next,
            back,
        ]
    } else {
        vec![back]
    }
}
