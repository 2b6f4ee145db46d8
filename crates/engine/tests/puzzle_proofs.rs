//! A plain route to what puzzles claim, on the rules alone, and ways to ask the coach for puzzles.

use noughts_protocol::{Answer, Compose, Puzzle, PuzzleFault, PuzzleKind, Question};
use noughts_rules::{Game, Point, Position, Value};
use noughts_testkit::{game, worker::Worker};

pub fn compose(board: &str, kind: PuzzleKind, seed: u64, seen: &[u64]) -> Puzzle {
    let request = Compose { home: game(board).ruleset(), kind, seed, seen: seen.to_vec() };
    let Answer::Puzzle(Ok((puzzle, None))) = Worker::new().ask(&Question::Compose(request)) else {
        panic!("no puzzle")
    };
    puzzle
}

/// What the text of a link claims.
pub fn claim(text: &str) -> Puzzle {
    Puzzle::from_link(text, &game(text)).unwrap().unwrap()
}

pub fn open(text: &str) -> Result<Puzzle, PuzzleFault> {
    let Answer::Puzzle(found) = Worker::new().ask(&Question::Verify(claim(text), 0)) else {
        panic!("no verdict")
    };
    found.map(|(puzzle, _)| puzzle)
}

pub fn defend(puzzle: &Puzzle, attempt: &Game) -> (Point, bool) {
    let question = Question::Defend(puzzle.clone(), attempt.clone());
    let Answer::Defence(reply, refutes) = Worker::new().ask(&question) else { panic!("no reply") };
    (reply, refutes)
}

/// Whether the side to move can force a win within this many of its own moves.
pub fn wins_within(position: &Position, moves: usize) -> bool {
    moves > 0 && position.legal_moves().any(|point| move_wins_within(position, point, moves))
}

pub fn move_wins_within(position: &Position, point: Point, moves: usize) -> bool {
    let next = position.after(point).unwrap();
    if let Some(outcome) = next.outcome() {
        return outcome.value_for(position.to_play()) == Value::Win;
    }
    // Trying a block first changes no answer, and saves most of the time.
    let block =
        next.legal_moves().filter(|&at| moves > 1 && next.would_win(at, position.to_play()));
    block.chain(next.legal_moves()).all(|reply| move_loses_within(&next, reply, moves - 1))
}

pub fn move_loses_within(position: &Position, point: Point, moves: usize) -> bool {
    let next = position.after(point).unwrap();
    match next.outcome() {
        Some(outcome) => outcome.value_for(position.to_play()) == Value::Loss,
        None => wins_within(&next, moves),
    }
}

/// Whether the side to move wins within this many moves, with each but the last a four.
pub fn wins_by_fours(position: &Position, moves: usize) -> bool {
    let attacker = position.to_play();
    let fives = |position: &Position, side| -> Vec<Point> {
        let free = position.ruleset().points().filter(|&at| position.mark(at).is_none());
        free.filter(|&at| position.would_win(at, side)).collect()
    };
    let four_wins = |four: Point| {
        let next = position.after(four).unwrap();
        let Some(&block) = fives(&next, attacker).first() else { return false };
        fives(&next, attacker.other()).is_empty()
            && next.after(block).is_none_or(|blocked| wins_by_fours(&blocked, moves - 1))
    };
    (moves > 0 && !fives(position, attacker).is_empty())
        || (moves > 1 && position.legal_moves().any(four_wins))
}
