//! What the puzzle screen shows.

use super::{Origin, PuzzleAction, PuzzleScreen};
use crate::{
    Action, Destination, Dialog, Feedback, Id, Library,
    screens::{
        Screen,
        attempt::{self, Attempt},
    },
    view::{Celebration, Glyph, Panel, Step, View},
    words::{Text, games, names, say},
};
use noughts_protocol::PuzzleKind;
use noughts_rules::Player;

pub(super) fn of(puzzle: &PuzzleScreen, library: &Library, feedback: &Feedback) -> View {
    let Some(attempt) = puzzle.attempt() else {
        let mut view =
            View::new(puzzle.game(), library.settings(), Panel::Title(say!("title-setting")));
        view.seat(&attempt::lineup(&puzzle.solver, Player::X, library), None, false);
        view.wait_for_worker(say!("setting-puzzle"), feedback);
        return view;
    };
    let panel = Panel::Title(title(puzzle.origin, attempt, library));
    let mut view = attempt.view(&puzzle.solver, panel, None, library, feedback);
    view.celebration = attempt.is_solved().then_some(Celebration::Confetti);
    let back = Step::new(say!("back-to-game"), Glyph::Left, Destination::Game);
    view.next_steps = if attempt.is_solved() {
        vec![next_puzzle(puzzle, attempt, library).leading(), back]
    } else if attempt.is_over() {
        let again = Step::new(say!("try-again"), Glyph::Again, PuzzleAction::Restart);
        vec![again.leading(), next_puzzle(puzzle, attempt, library), back]
    } else {
        vec![back]
    };
    view
}

fn title(origin: Origin, attempt: &Attempt, library: &Library) -> Text {
    let stones = library.settings().shows_stones(attempt.game().ruleset());
    let side = names::side(attempt.solver(), stones);
    match (origin, attempt.puzzle().kind()) {
        (Origin::OwnMistake, _) => say!("from-your-games"),
        (Origin::Daily(_), _) => say!("title-daily", side = side, moves = attempt.puzzle().moves),
        (Origin::Composed, PuzzleKind::Win(moves)) => {
            say!("title-puzzle", side = side, moves = moves)
        }
        (Origin::Composed, kind) => games::puzzle_kind(kind),
    }
}

/// After one's own mistake comes the next, and after the last, Learn.
fn next_puzzle(puzzle: &PuzzleScreen, attempt: &Attempt, library: &Library) -> Step {
    let destination = match puzzle.origin {
        Origin::OwnMistake => {
            let progress = library.progress(puzzle.solver.id);
            let next =
                progress.and_then(|own| own.mistakes.due(puzzle.subject, library.now()).next());
            next.map(|next| Destination::OwnMistake {
                person: puzzle.solver.id,
                fingerprint: Id(next.fingerprint()),
            })
        }
        _ => {
            let kind = attempt.puzzle().kind();
            PuzzleKind::offered(puzzle.subject).contains(&kind).then_some(Destination::Puzzle(kind))
        }
    };
    match destination {
        Some(destination) => Step::new(say!("next-puzzle"), Glyph::Right, destination),
        None => Step::new(say!("learn"), Glyph::Star, Action::Show(Dialog::Learn)),
    }
}
