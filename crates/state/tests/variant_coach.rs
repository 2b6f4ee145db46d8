//! The coach in every game: all that it says is checked against the rules and plain minimax.

use noughts_protocol::{Answer, Hint, Note, Puzzle, PuzzleFault, Question, Reason, Values};
use noughts_rules::{Game, Outcome, Point, Position, Value};
use noughts_testkit::{facts, minimax::Minimax, variants::*, worker::Worker};
use std::collections::HashSet;

const SMALL: &[[usize; 3]] = &[[3, 3, 3], [4, 4, 3], [5, 4, 4]];

fn is_true(hint: &Hint, game: &Game, minimax: &mut Minimax) -> bool {
    let (position, cell) = (game.position(), hint.cell);
    let next = position.after(cell).unwrap();
    let mut others = position.legal_moves().filter(|&point| point != cell);
    let wins_after = |position: &Position, point| wins_at_once(&position.after(point).unwrap());
    match hint.reason {
        Reason::Wins => position.ends_in(cell) == Some(Value::Win),
        // In a line game, a block may be of one threat out of two.
        Reason::Blocks if game.ruleset().line_rule().is_some() => {
            position.would_win(cell, next.to_play())
        }
        Reason::Blocks => {
            (!loses_at_once(position, cell)
                || position.legal_moves().all(|point| loses_at_once(position, point)))
                && others.any(|other| wins_after(position, other).contains(&cell))
        }
        Reason::Forks => {
            let wins: HashSet<Point> =
                next.legal_moves().flat_map(|reply| wins_after(&next, reply)).collect();
            wins.len() >= 2 && minimax.of_move(game, cell) == (Value::Win, 3)
        }
        Reason::ForcesWin => minimax.of_move(game, cell).0 == Value::Win,
        Reason::TakesBoard => next.small_boards().iter().any(|board| {
            board.contains(cell) && board.outcome == Some(Outcome::Won(position.to_play()))
        }),
        Reason::AvoidsLoss => {
            !loses_at_once(position, cell)
                && !hint.about.is_empty()
                && hint.about.iter().all(|&point| loses_at_once(position, point))
        }
        Reason::OnlyMove => others.all(|other| minimax.of_move(game, other).0 == Value::Loss),
        Reason::OutrunsFork => game.ruleset().line_rule().is_some(),
        Reason::NoSafeMove => {
            position.legal_moves().all(|point| position.ends_in(point) == Some(Value::Loss))
        }
        Reason::NoChoice => others.next().is_none(),
        Reason::Best => position.ends_in(cell) != Some(Value::Loss),
        Reason::BlockForbidden => {
            position.forbidden().iter().any(|&(point, _)| position.would_win(point, next.to_play()))
        }
        fact => facts::holds(position, cell, fact),
    }
}

#[test]
fn hints_keep_the_value_and_give_true_reasons() {
    let (mut worker, mut reasons) = (Worker::new(), Vec::new());
    for ruleset in boards(SMALL) {
        for seed in 0..25 {
            let (games, mut minimax) = late_positions(ruleset, seed);
            for game in games {
                let (hint, value) = (worker.hint(&game), minimax.of(&game).0);
                assert_eq!(hint.value, Some(value), "{game}");
                assert_eq!(minimax.of_move(&game, hint.cell).0, value, "{game}");
                assert!(is_true(&hint, &game, &mut minimax), "{game}: {hint:?}");
                reasons.extend(ruleset.line_rule().is_none().then_some(hint.reason));
            }
        }
    }
    use Reason::*;
    for reason in [Wins, Blocks, Forks, ForcesWin, TakesBoard, AvoidsLoss, OnlyMove] {
        assert!(reasons.contains(&reason), "{reason:?}");
    }
}

#[test]
fn move_values_count_the_winners_moves() {
    let mut worker = Worker::new();
    for ruleset in boards(SMALL) {
        for seed in 0..5 {
            let (games, mut minimax) = late_positions(ruleset, seed);
            for game in games {
                let worth = |point| {
                    let (value, plies) = minimax.of_move(&game, point);
                    let is_winners = |ply: &u16| (ply % 2 == 1) == (value == Value::Win);
                    (point, (value, (1..=plies).filter(is_winners).count()))
                };
                let expected = Values::Solved(game.position().legal_moves().map(worth).collect());
                assert_eq!(
                    worker.ask(&Question::Values(game.clone())),
                    Answer::Values(expected),
                    "{game}"
                );
            }
        }
    }
}

#[test]
fn an_empty_board_that_cannot_be_solved_gets_guesses() {
    let in_book = noughts_testkit::game("rule=gravity").ruleset();
    let large = boards(&[[12, 9, 5]]).into_iter().filter(|ruleset| ruleset.area() > 9);
    for game in
        large.filter(|&ruleset| ruleset.line_rule().is_none() && ruleset != in_book).map(Game::new)
    {
        let answer = Worker::new().ask(&Question::Values(game.clone()));
        let Answer::Values(Values::Estimated(guesses)) = answer else { panic!("{game}") };
        let cells: HashSet<Point> = guesses.iter().map(|guess| guess.0).collect();
        assert_eq!(cells.len(), 3, "{game}");
        assert!(cells.iter().all(|&cell| game.position().allows(cell)), "{game}");
    }
}

#[test]
fn reviews_agree_with_minimax() {
    let mut worker = Worker::new();
    for ruleset in boards(&SMALL[..2]).into_iter().filter(|ruleset| ruleset.area() <= 16) {
        for seed in 0..3 {
            let game = long_game(ruleset, seed);
            let review = worker.review(&game);
            let (games, mut minimax) = late_positions(ruleset, seed);
            for before in games {
                let index = before.moves().len();
                let (played, value) = (game.moves()[index], minimax.of(&before));
                let kept = minimax.of_move(&before, played);
                let note = match (value, kept) {
                    ((Value::Win, _), (Value::Draw | Value::Loss, _)) => Note::MissedWin,
                    ((Value::Win, 1), (Value::Win, 2..)) => Note::DelayedWin,
                    ((Value::Draw, _), (Value::Loss, _)) => Note::Mistake,
                    ((Value::Loss, 3..), (_, ..=2)) => Note::MissedBlock,
                    _ => Note::Plain,
                };
                assert_eq!(review.judgements[index].value, Some(value.0), "{before}");
                assert_eq!(review.notes[index], note, "{before}");
            }
        }
    }
}

#[test]
fn claims_and_defences_agree_with_minimax() {
    let mut worker = Worker::new();
    for ruleset in boards(SMALL) {
        for seed in 0..4 {
            let (games, mut minimax) = late_positions(ruleset, seed);
            for (game, moves) in
                games.iter().flat_map(|game| (1..=4).map(move |moves| (game, moves)))
            {
                let (value, plies) = minimax.of(game);
                let claim = Puzzle::win(game.clone(), moves);
                let holds = value == Value::Win && usize::from(plies).div_ceil(2) == moves;
                // On this day the daily puzzle is on a large board, so it is not composed.
                let Answer::Puzzle(verdict) = worker.ask(&Question::Verify(claim, 20915)) else {
                    panic!()
                };
                assert_eq!(
                    verdict.err(),
                    (!holds).then_some(PuzzleFault::NoSuchWin),
                    "{game} {moves}"
                );

                // The move before this position was the solver's first.
                let Some(earlier) = game.moves().len().checked_sub(1).map(|moves| game.at(moves))
                else {
                    continue;
                };
                let question = Question::Defend(Puzzle::win(earlier, moves), game.clone());
                let Answer::Defence(reply, refutes) = worker.ask(&question) else { panic!() };
                let falls = |(value, plies): (Value, u16)| {
                    value == Value::Loss && usize::from(plies) < 2 * moves
                };
                let after_reply = minimax.of_move(game, reply);
                assert_eq!(
                    (refutes, refutes),
                    (!falls((value, plies)), !falls(after_reply)),
                    "{game} {moves}"
                );
                assert!(refutes || after_reply.1 == plies, "{game} {moves}");
            }
        }
    }
}
