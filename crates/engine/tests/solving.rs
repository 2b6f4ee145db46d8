//! Opening a puzzle's link and attempting it: the other side's replies, and hints.

use crate::puzzle_proofs::{
    claim, compose, defend, move_loses_within, move_wins_within, open, wins_by_fours, wins_within,
};
use noughts_protocol::{Answer, Goal, Puzzle, PuzzleFault, PuzzleKind, Question};
use noughts_rules::{Game, Outcome, Player, Point};
use noughts_testkit::{after, cell, game, worker::Worker};

/// White's d8 or c8 makes a four that Black must block on the other, and d8 is a double three.
const FORBIDDEN_BLOCK: &str = "board=15x15&setx=h8d9d10e9f10&seto=e8f8g8a1&turn=o";

fn hint(puzzle: &Puzzle, attempt: &Game) -> Point {
    let question = Question::PuzzleHint(puzzle.clone(), attempt.clone());
    let Answer::Hint(hint) = Worker::new().ask(&question) else { panic!("no hint") };
    hint.cell
}

#[test]
fn a_claim_is_called_false_only_when_that_is_proved() {
    for (text, is_true) in [
        ("moves=a1b1a2b2&puzzle=1", true),
        ("moves=b2b1&puzzle=3", true),
        ("rule=exact&moves=b2b1&puzzle=3", true),
        ("board=4x4&win=3&rule=exact&moves=b2b1&puzzle=2", true),
        ("board=9x9&win=3&rule=exact&moves=e5a1&puzzle=2", true),
        ("rule=renju&moves=h8a1i8a3j8a5&puzzle=2", true),
        ("moves=a1b1a2&puzzle=stop", true),
        ("moves=b2a1&puzzle=3", false),
        ("rule=exact&moves=b2a1&puzzle=3", false),
        ("moves=a1b1a2b2&puzzle=4", false),
        ("moves=a1b1a2b2a3&puzzle=1", false),
        ("moves=a1b1a2b2a3&puzzle=stop", false),
        ("moves=a1b1a2b2&puzzle=fours", false),
        ("board=15x15&moves=h8h9&puzzle=fours", false),
        ("board=15x15&moves=h8h9&puzzle=stop", false),
    ] {
        assert_eq!(open(text).err(), (!is_true).then_some(PuzzleFault::NoSuchWin), "{text}");
    }
    assert!(Puzzle::from_link("moves=b2&puzzle=5", &game("moves=b2")).is_err());
}

#[test]
fn white_wins_by_a_four_that_black_may_not_block() {
    assert!(open(&format!("{FORBIDDEN_BLOCK}&puzzle=2")).is_err());
    for kind in ["2", "fours"] {
        let puzzle = open(&format!("{FORBIDDEN_BLOCK}&rule=renju&puzzle={kind}")).unwrap();
        assert_eq!((puzzle.moves, hint(&puzzle, &puzzle.game)), (2, cell("c8")));
        let attempt = after(&puzzle.game, cell("c8"));
        let (reply, refutes) = defend(&puzzle, &attempt);
        assert!(attempt.position().allows(reply) && !refutes);
        assert_eq!(defend(&puzzle, &after(&puzzle.game, cell("d8"))), (cell("c8"), true));
    }
}

#[test]
fn black_has_no_win_by_a_forbidden_fork() {
    let double_four = "board=15x15&setx=e8f8g8h9h10h11&seto=d8h12a1a3&turn=x&puzzle=2";
    assert!(open(double_four).is_ok());
    assert!(open(&format!("{double_four}&rule=renju")).is_err());
}

#[test]
fn short_wins_are_exact_where_a_mark_can_harm_its_owner() {
    let mut wins = 0;
    for (board, seed) in
        ["board=6x6&rule=renju", "board=6x4&win=4&rule=exact"].iter().cycle().zip(0..40)
    {
        let (mut game, mut rng) = (game(board), fastrand::Rng::with_seed(seed));
        // Nobody makes a line, so the board fills up with threats, overlines and forbidden points.
        loop {
            let position = game.position();
            if position.free_cells() <= 14 {
                let quickest = (1..=3).find(|&moves| wins_within(position, moves));
                let opened = (1..=3).find(|moves| open(&format!("{game}&puzzle={moves}")).is_ok());
                assert_eq!(opened, quickest, "{game}");
                wins += usize::from(quickest > Some(1));
            }
            let is_quiet = |&point: &Point| position.ends_in(point).is_none();
            let quiet: Vec<_> = position.legal_moves().filter(is_quiet).collect();
            let safe = quiet.iter().filter(|&&point| !position.loses_at_once(point));
            let Some(&point) = rng.choice(safe.collect::<Vec<_>>()).or(quiet.first()) else {
                break;
            };
            game.play(point).unwrap();
        }
    }
    assert!(wins > 20, "{wins}");
}

#[test]
fn hints_solve_every_kind_of_win_in_time() {
    for board in ["board=15x15&rule=exact", "rule=renju", "rule=gravity", "rule=misere"] {
        let kinds = PuzzleKind::offered(game(board).ruleset());
        for kind in kinds.into_iter().filter(|&kind| kind != PuzzleKind::Stop) {
            let puzzle = compose(board, kind, 5, &[]);
            let mut attempt = puzzle.game.clone();
            for _ in 0..puzzle.moves {
                attempt.play(hint(&puzzle, &attempt)).unwrap();
                if attempt.position().outcome().is_none() {
                    let (reply, refutes) = defend(&puzzle, &attempt);
                    assert!(!refutes, "{puzzle} {attempt}");
                    attempt.play(reply).unwrap();
                }
            }
            let solver = puzzle.game.position().to_play();
            assert_eq!(attempt.position().outcome(), Some(Outcome::Won(solver)), "{puzzle}");
        }
    }
}

#[test]
fn a_first_move_is_refuted_exactly_when_it_does_not_win_in_time() {
    for (board, moves) in [("board=7x7&rule=renju", 2), ("rule=gravity", 3), ("board=3x3", 1)] {
        let puzzle = compose(board, PuzzleKind::Win(moves), 6, &[]);
        let position = puzzle.game.position();
        for point in position.legal_moves().filter(|&point| position.ends_in(point).is_none()) {
            let (_, refutes) = defend(&puzzle, &after(&puzzle.game, point));
            assert_eq!(refutes, !move_wins_within(position, point, moves), "{puzzle} {point}");
        }
    }
}

#[test]
fn any_four_that_still_wins_in_time_is_accepted_and_nothing_else() {
    let puzzles = (0..).map(|seed| compose("rule=renju", PuzzleKind::Fours, seed, &[]));
    for puzzle in puzzles.filter(|puzzle| puzzle.moves <= 5).take(3) {
        let position = puzzle.game.position();
        let makes_four = |&point: &Point| {
            let next = position.after(point).unwrap();
            let mut free = next.ruleset().points().filter(|&at| next.mark(at).is_none());
            free.any(|at| next.would_win(at, position.to_play()))
        };
        let (fours, others): (Vec<_>, Vec<_>) = position.legal_moves().partition(makes_four);
        for four in fours {
            let attempt = after(&puzzle.game, four);
            let (reply, refutes) = defend(&puzzle, &attempt);
            let still_wins = wins_by_fours(after(&attempt, reply).position(), puzzle.moves - 1);
            assert_eq!(refutes, !still_wins, "{puzzle} {four}");
        }
        assert!(defend(&puzzle, &after(&puzzle.game, others[0])).1, "{puzzle}");
    }
}

#[test]
fn a_wrong_defence_is_punished_and_the_hint_is_the_right_one() {
    for board in ["board=3x3", "rule=gravity", "rule=vanishing", "board=5x5&win=4"] {
        let puzzle = compose(board, PuzzleKind::Stop, 7, &[]);
        let (position, answer) = (puzzle.game.position(), hint(&puzzle, &puzzle.game));
        assert_eq!(puzzle.goal, Goal::Stop(vec![answer]));
        for wrong in position.legal_moves().filter(|&point| point != answer) {
            let attempt = after(&puzzle.game, wrong);
            let (reply, refutes) = defend(&puzzle, &attempt);
            let moves = (1..=3).find(|&moves| move_loses_within(position, wrong, moves)).unwrap();
            assert!(refutes && move_wins_within(attempt.position(), reply, moves), "{attempt}");
        }
    }
}

#[test]
fn a_puzzle_with_other_reasons_has_its_listed_hint_and_no_link_of_its_own() {
    let puzzle = Puzzle { goal: Goal::Find(vec![cell("a1")]), ..claim("moves=b2&puzzle=1") };
    assert_eq!(puzzle.to_string(), puzzle.game.to_string());
    assert_eq!(hint(&puzzle, &puzzle.game), cell("a1"));
    let attempt = after(&puzzle.game, cell("b1"));
    let (reply, refutes) = defend(&puzzle, &attempt);
    assert!(refutes && attempt.position().to_play() == Player::X);
    assert!(move_wins_within(attempt.position(), reply, 3));
}
